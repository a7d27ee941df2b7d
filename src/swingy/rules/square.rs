//! Squares of the map, and the four ways between them.

use super::Named;

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Named for Direction {
    const ALL: &'static [Self] = &[Self::North, Self::East, Self::South, Self::West];

    fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }
}

/// A square, counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    /// Grows to the east.
    pub x: i32,
    /// Grows to the south.
    pub y: i32,
}

impl Square {
    /// Its neighbour.
    pub fn step(self, direction: Direction) -> Self {
        let (east, south) = match direction {
            Direction::North => (0, -1),
            Direction::East => (1, 0),
            Direction::South => (0, 1),
            Direction::West => (-1, 0),
        };
        Self { x: self.x.saturating_add(east), y: self.y.saturating_add(south) }
    }

    /// The way that leads most directly to another square.
    pub fn way_to(self, other: Self) -> Option<Direction> {
        let (east, south) = (other.x - self.x, other.y - self.y);
        match east.abs().cmp(&south.abs()) {
            _ if self == other => None,
            std::cmp::Ordering::Greater => Some(if east > 0 { Direction::East } else { Direction::West }),
            _ => Some(if south > 0 { Direction::South } else { Direction::North }),
        }
    }
}
