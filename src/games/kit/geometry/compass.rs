//! The four ways across a map, which is drawn with north at the top.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;

/// A way to walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Compass {
    North,
    East,
    South,
    West,
}

impl Compass {
    /// Every way, clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// Its name at the start of a sentence.
    pub fn label(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    /// The way that a player typed: its name or its initial, in any letter case.
    pub fn typed(word: &str) -> Option<Self> {
        let is_meant = |name: &str| word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1]);
        Self::ALL.into_iter().find(|way| is_meant(way.name()))
    }
}

impl fmt::Display for Compass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Direction> for Compass {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::North,
            Direction::Right => Self::East,
            Direction::Down => Self::South,
            Direction::Left => Self::West,
        }
    }
}

impl From<Compass> for Direction {
    fn from(way: Compass) -> Self {
        match way {
            Compass::North => Self::Up,
            Compass::East => Self::Right,
            Compass::South => Self::Down,
            Compass::West => Self::Left,
        }
    }
}
