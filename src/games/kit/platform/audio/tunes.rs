//! The sounds that mean the same in every game.

use super::{Note, Wave};

/// One step was taken.
pub const STEP: &[Note] = &[Note::new(Wave::Sine, 240.0, 0.07).sliding_to(170.0).softened(0.5)];
/// Something was in the way.
pub const KNOCK: &[Note] = &[Note::new(Wave::Triangle, 180.0, 0.13).sliding_to(75.0)];
/// Something went well.
pub const CHEER: &[Note] = &[Note::chime(659.0, 0), Note::chime(880.0, 1)];
/// Something was won.
pub const FANFARE: &[Note] =
    &[Note::chime(523.0, 0), Note::chime(659.0, 1), Note::chime(784.0, 2), Note::chime(1047.0, 3)];
