//! How much of a floor plan a table takes.

use crate::{Shape, Table};

impl Table {
    /// The length of table edge that one chair takes.
    pub const PLACE: i32 = 36;
    /// How far a chair stands out from the table's edge.
    pub const CHAIR_DEPTH: i32 = 18;
    /// The least distance from a table's centre to its edge: room for three lines of text.
    const LEAST_HALF: i32 = 40;

    /// How far its top reaches from the centre, across and down.
    pub fn half_size(&self) -> (i32, i32) {
        let seats = self.seats as i32;
        let half_edge = |sides: i32| ((seats + sides - 1) / sides * Self::PLACE / 2).max(Self::LEAST_HALF);
        // A circle's edge is a little over six times its radius.
        let radius = (seats * Self::PLACE / 6).max(Self::LEAST_HALF + 5);
        match self.shape {
            Shape::Round => (radius, radius),
            Shape::Square => (half_edge(4), half_edge(4)),
            Shape::Rectangle => (half_edge(2).max(Self::LEAST_HALF + 10), Self::LEAST_HALF),
        }
    }

    /// How far its chairs reach, likewise.
    pub fn reach(&self) -> (i32, i32) {
        let (across, down) = self.half_size();
        let has_end_chairs = self.shape != Shape::Rectangle && self.seats > 2;
        (across + if has_end_chairs { Self::CHAIR_DEPTH } else { 0 }, down + Self::CHAIR_DEPTH)
    }
}
