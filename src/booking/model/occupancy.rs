//! Tables, or seats at a shared one, that are not free for a time.

use base::time::{Instant, Span};
use restaurant::TableNumber;
use serde::{Deserialize, Serialize};

use super::any_table::AnyTable;

/// A seated party is present until it is cleared, but for no longer than this after its end. A desk that never clears
/// its parties would otherwise fill up.
const LONGEST_OVERSTAY_MINUTES: i64 = 24 * 60;
/// A party that overstays is reckoned to need this much longer.
pub(crate) const OVERSTAY_MINUTES: i64 = 15;

/// Tables that are not free for a time. It says nothing of who holds them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Hold))]
pub struct Occupancy {
    /// The tables.
    pub tables: Vec<TableNumber>,
    /// The time.
    pub span: Span,
    /// How many arrive at its start.
    pub guests: u32,
    /// Where the house may move the party to make room, if it may.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub movable: Option<AnyTable>,
    /// Whether the party is there. If it stays past the end, it keeps its tables.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub seated: bool,
    /// The seats of its one table, if that is shared. It then takes only a seat for each guest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared_seats: Option<u32>,
    /// The id of the event that it is at. With no guests, it marks that event as cancelled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// Whether it is the place inside of a party that is booked outside, where its guests are counted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fallback: bool,
}

impl Occupancy {
    /// That of a party which has tables to itself, is not there yet, and may not be moved.
    pub fn new(tables: Vec<TableNumber>, span: Span, guests: u32) -> Self {
        Self { tables, span, guests, movable: None, seated: false, shared_seats: None, event: None, is_fallback: false }
    }

    /// A table that both want at one moment, even if they could share it.
    pub fn meets(&self, other: &Self) -> Option<TableNumber> {
        self.tables.iter().copied().find(|table| self.span.overlaps(other.span) && other.tables.contains(table))
    }

    /// A table that both want at one moment, and cannot share. With `now`, also one at which both are sitting then,
    /// whatever their times.
    pub fn clash(&self, other: &Self, now: Option<Instant>) -> Option<TableNumber> {
        if self.shared_seats.is_some() && other.shared_seats.is_some() {
            return None;
        }
        let are_both_present = now.is_some_and(|now| self.is_present(now) && other.is_present(now));
        let sat_at = || self.tables.iter().copied().find(|table| are_both_present && other.tables.contains(table));
        self.meets(other).or_else(sat_at)
    }

    /// A table that it cannot have among these others: one of them [clashes](Self::clash), or they leave too few seats.
    pub fn obstacle<'a>(
        &self,
        others: impl IntoIterator<Item = &'a Self, IntoIter: Clone>,
        now: Option<Instant>,
    ) -> Option<TableNumber> {
        let others = others.into_iter();
        others.clone().find_map(|other| self.clash(other, now)).or_else(|| {
            let (&table, seats) = self.tables.first().zip(self.shared_seats)?;
            (Self::seats_left(table, seats, self.span, others) < self.guests).then_some(table)
        })
    }

    /// The seats of a table that some parties leave free at every moment of a span.
    pub fn seats_left<'a>(
        table: TableNumber,
        seats: u32,
        span: Span,
        parties: impl IntoIterator<Item = &'a Self>,
    ) -> u32 {
        let there: Vec<_> =
            parties.into_iter().filter(|party| party.span.overlaps(span) && party.tables.contains(&table)).collect();
        // The table is at its fullest when some party has just sat down.
        let taken_at = |moment: Instant| {
            let sitting = there.iter().filter(|party| party.span.contains(moment));
            sitting.map(|party| party.shared_seats.map_or(seats, |_| party.guests)).fold(0, u32::saturating_add)
        };
        seats.saturating_sub(there.iter().map(|party| taken_at(party.span.start.max(span.start))).max().unwrap_or(0))
    }

    /// The occupancy as it bears on others now: a party that is still there after its end has not freed its tables.
    pub fn as_of(mut self, now: Instant) -> Self {
        if self.is_present(now) && self.span.end <= now {
            self.span.end = now.plus_minutes(OVERSTAY_MINUTES);
        }
        self
    }

    fn is_present(&self, now: Instant) -> bool {
        self.seated && now < self.span.end.plus_minutes(LONGEST_OVERSTAY_MINUTES)
    }
}
