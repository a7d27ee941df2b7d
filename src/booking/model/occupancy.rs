//! Tables that are not free for a time.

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
}

impl Occupancy {
    /// A table that both want at one moment.
    pub fn clash(&self, other: &Self) -> Option<TableNumber> {
        self.tables.iter().copied().find(|table| self.span.overlaps(other.span) && other.tables.contains(table))
    }

    /// The occupancy as it bears on others now: a party that is still there after its end has not freed its tables.
    pub fn as_of(mut self, now: Instant) -> Self {
        if self.is_present(now) && self.span.end <= now {
            self.span.end = now.plus_minutes(OVERSTAY_MINUTES);
        }
        self
    }

    /// A table that both want at one moment, or at which both are sitting now, whatever their times.
    pub fn clash_at(&self, other: &Self, now: Instant) -> Option<TableNumber> {
        let are_both_present = self.is_present(now) && other.is_present(now);
        let shared = || self.tables.iter().copied().find(|table| are_both_present && other.tables.contains(table));
        self.clash(other).or_else(shared)
    }

    fn is_present(&self, now: Instant) -> bool {
        self.seated && now < self.span.end.plus_minutes(LONGEST_OVERSTAY_MINUTES)
    }
}
