//! What an entry of the waitlist waits for.

use base::time::{ClockTime, Date, Instant};
use restaurant::{Restaurant, Sitting};
use serde::{Deserialize, Serialize};

use super::any_table::AnyTable;

/// What a party waits for. A booking that came of the waitlist keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Wait {
    /// The earliest start that would do.
    pub from: ClockTime,
    /// The latest.
    pub until: ClockTime,
    /// Where it would sit.
    pub within: AnyTable,
    /// When it joined, which is its place in the list.
    pub joined: Instant,
    /// Whether the book had a mail server then. Without one, an offer shows only on the entry's page and at the desk.
    pub is_emailed: bool,
    /// When the table that it was last offered goes, or went, to the next party.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer_ends: Option<Instant>,
}

impl Wait {
    /// The day's sittings that would do for a party, in order.
    pub(crate) fn sittings(&self, restaurant: &Restaurant, date: Date, guests: u32) -> Vec<Sitting> {
        let start = |time| restaurant.hours.sitting_at(date, time).map(|sitting| sitting.span.start);
        let Some((first, last)) = start(self.from).zip(start(self.until)) else { return Vec::new() };
        let mut sittings = self.within.sittings_to_wait_for(restaurant, date, guests);
        sittings.retain(|sitting| (first..=last).contains(&sitting.span.start));
        sittings
    }

    /// The sittings that would do, the nearest to a wanted start first, and the earlier of two that are as near.
    pub(crate) fn sittings_nearest(&self, wanted: Sitting, restaurant: &Restaurant, guests: u32) -> Vec<Sitting> {
        let mut sittings = self.sittings(restaurant, wanted.date, guests);
        tiny_sort::stable::sort_by_key(&mut sittings, |sitting| sitting.span.start.0.abs_diff(wanted.span.start.0));
        sittings
    }
}
