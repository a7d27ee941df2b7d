//! Which of a party's choices wastes least.

use super::floor::Floor;
use super::{Party, Place};

/// What a place would cost a party. Less is better, and the fields are in order of weight.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Waste {
    /// The tables that the party had, and would give up.
    given_up: usize,
    seats: u32,
    tables: usize,
    /// The seconds to the nearest other sitting there. Sitting close leaves long gaps whole.
    gap: u64,
}

impl Waste {
    /// The waste of putting the party at the place, on the floor as it stands.
    pub fn new(party: &Party, place: &Place, tables: &[usize], floor: &Floor) -> Self {
        let others = floor.holds(tables).filter(|hold| !hold.overlaps(party.span));
        let gaps = others.map(|hold| hold.start.max(party.span.start).0.abs_diff(hold.end.min(party.span.end).0));
        Self {
            given_up: party.tables.iter().filter(|table| !place.tables.contains(table)).count(),
            seats: place.seats,
            tables: tables.len(),
            gap: gaps.min().unwrap_or(u64::MAX),
        }
    }
}
