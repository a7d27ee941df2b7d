//! Squares of the map, and the steps between them.

use kit::geometry::{Compass, Direction};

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
    pub fn step(self, direction: Compass) -> Self {
        let (south, east) = Direction::from(direction).step();
        Self { x: self.x.saturating_add(east.into()), y: self.y.saturating_add(south.into()) }
    }

    /// The way that leads most directly to another square.
    pub fn way_to(self, other: Self) -> Option<Compass> {
        let east = other.x - self.x;
        let south = other.y - self.y;
        match east.abs().cmp(&south.abs()) {
            _ if self == other => None,
            std::cmp::Ordering::Greater => Some(if east > 0 { Compass::East } else { Compass::West }),
            _ => Some(if south > 0 { Compass::South } else { Compass::North }),
        }
    }
}
