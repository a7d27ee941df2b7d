//! The four ways across a screen.

use serde::{Deserialize, Serialize};

/// The way that an arrow key, a swipe or a sliding box goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    /// Every direction.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// Its name on a button or a key.
    pub fn label(self) -> &'static str {
        ["Up", "Down", "Left", "Right"][self as usize]
    }

    /// The rows and the columns that one step adds.
    pub fn step(self) -> (i8, i8) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}
