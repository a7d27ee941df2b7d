//! The game's sounds.

use kit::platform::audio::Note;

use crate::rules::Event;
use kit::platform::audio::Wave::{Sawtooth, Sine, Square, Triangle};

/// The clock ticks aloud from here down.
const COUNTDOWN_SECONDS: u32 = 5;

/// An engine winding up, under three rising notes.
pub const START: &[Note] = &[
    Note::new(Sawtooth, 80.0, 0.7).sliding_to(420.0).softened(0.3),
    Note::new(Triangle, 392.0, 0.2),
    Note::new(Triangle, 523.3, 0.2).after(0.13),
    Note::new(Triangle, 784.0, 0.5).after(0.26),
];
/// A soft "pew": it is heard four times a second.
const SHOT: &[Note] = &[Note::new(Triangle, 990.0, 0.13).sliding_to(330.0).softened(0.45)];
/// A falling groan over a thud.
const CRASH: &[Note] = &[
    Note::new(Square, 110.0, 0.25).sliding_to(40.0).softened(0.5),
    Note::new(Sawtooth, 311.1, 0.25).sliding_to(277.2).softened(0.45),
    Note::new(Sawtooth, 233.1, 0.55).sliding_to(146.8).after(0.2).softened(0.45),
];
const TICK: &[Note] = &[Note::new(Sine, 440.0, 0.12).softened(0.7)];
/// A fanfare that ends on a chord.
const END: &[Note] = &[
    Note::new(Triangle, 659.3, 0.2),
    Note::new(Triangle, 587.3, 0.2).after(0.15),
    Note::new(Triangle, 659.3, 0.2).after(0.3),
    Note::new(Triangle, 784.0, 0.3).after(0.45),
    Note::new(Triangle, 523.3, 1.4).after(0.7).softened(0.6),
    Note::new(Triangle, 659.3, 1.4).after(0.7).softened(0.6),
    Note::new(Triangle, 1046.5, 1.4).after(0.7).softened(0.6),
];
/// A pentatonic scale, which the bursts climb.
const SCALE: [f32; 5] = [523.3, 587.3, 659.3, 784.0, 880.0];

/// The sound of an event, after so many bursts in the game. It may be empty.
pub fn of(event: Event, bursts: u32) -> Vec<Note> {
    match event {
        Event::Fired => SHOT.into(),
        Event::Burst => happy(SCALE[bursts.saturating_sub(1) as usize % SCALE.len()]).into(),
        Event::Crashed => CRASH.into(),
        Event::SecondsLeft(0) => END.into(),
        Event::SecondsLeft(..=COUNTDOWN_SECONDS) => TICK.into(),
        Event::SecondsLeft(_) | Event::SetOff => Vec::new(),
    }
}

/// A pop, and a chime that leaps upwards.
fn happy(hertz: f32) -> [Note; 3] {
    [
        Note::new(Sine, 260.0, 0.07).sliding_to(900.0),
        Note::new(Sine, hertz, 0.2).after(0.04),
        Note::new(Sine, hertz * 1.5, 0.4).after(0.12),
    ]
}
