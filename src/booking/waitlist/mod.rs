//! The waitlist. An entry is a booking that is not yet one, so it has a history, a link and an end like any other.
//!
//! ```text
//! Join → Waitlisted → Serve → Offered → Reply::Accept → Confirmed
//!             └───────────────────┴→ Withdrawn (by the guest, the host or a booking), or Lapsed (by the clock)
//! ```

mod join;
mod one_each;
mod reply;
mod serve;

pub use join::{Join, WaitRequest};
pub use reply::Reply;
pub use serve::AdvanceWaitlist;

use base::time::{ClockTime, Date, Instant};
use restaurant::{Hours, Restaurant, Sitting};
use serde::{Deserialize, Serialize};

use crate::{Action, AnyTable, Booking, Change, Context, DayBook, Refusal, Status};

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
    /// `18:00 to 20:00`, or `18:00`.
    pub fn times_in_words(&self) -> String {
        if self.from == self.until { self.from.to_string() } else { format!("{} to {}", self.from, self.until) }
    }

    /// The day's sittings that would do for a party, in order.
    pub(crate) fn sittings(&self, hours: &Hours, date: Date, guests: u32) -> Vec<Sitting> {
        let start = |time| hours.sitting_at(date, time).map(|sitting| sitting.span.start);
        let Some((first, last)) = start(self.from).zip(start(self.until)) else { return Vec::new() };
        hours.sittings_for(date, guests).filter(|sitting| (first..=last).contains(&sitting.span.start)).collect()
    }

    /// Likewise, the nearest to a wanted start first, and the earlier of two that are as near.
    pub(crate) fn sittings_nearest(&self, wanted: Sitting, hours: &Hours, guests: u32) -> Vec<Sitting> {
        let mut sittings = self.sittings(hours, wanted.date, guests);
        sittings.sort_by_key(|sitting| sitting.span.start.0.abs_diff(wanted.span.start.0));
        sittings
    }
}

impl Booking {
    /// What it waits or waited for, unless it has become a booking.
    pub fn entry(&self) -> Option<&Wait> {
        self.waitlist.as_deref().filter(|_| self.status.is_entry())
    }

    /// When the table that is held for it goes to the next party, if one is.
    pub fn offer_ends(&self) -> Option<Instant> {
        self.entry().filter(|_| self.status == Status::Offered)?.offer_ends
    }

    /// The next revision of `before`, with all that follows from where it now stands on the waitlist.
    pub(super) fn following_waitlist(mut self, before: &Self, context: Context<'_>) -> Self {
        match self.status {
            Status::Waitlisted => self.unseat(&context.venue.restaurant),
            // What never was a booking is not counted as a cancelled one.
            Status::Cancelled if before.status.is_entry() => self.status = Status::Withdrawn,
            Status::Confirmed | Status::Arrived if before.status.is_entry() => self.made = context.now,
            _ => {}
        }
        self.made = self.entry().map_or(self.made, |wait| wait.joined);
        self
    }

    /// Takes away its tables and any offer of them.
    fn unseat(&mut self, restaurant: &Restaurant) {
        let Some(wait) = &mut self.waitlist else { return };
        let area = wait.within.area.as_deref().and_then(|id| restaurant.area(id));
        wait.offer_ends = None;
        self.area = area.map(|area| area.id.clone()).unwrap_or_default();
        self.area_name = area.map_or("Any room inside", |area| &area.name).into();
        self.tables.clear();
        self.table_labels.clear();
        self.movable = None;
        self.pinned = false;
        self.extra_chairs = None;
    }
}

impl Action {
    /// What it is to move onto the waitlist, along it or off it, whichever command does so.
    pub(super) fn on_waitlist(from: Status, to: Status) -> Option<Self> {
        match to {
            _ if from == to => None,
            Status::Waitlisted => Some(Self::Joined),
            Status::Offered => Some(Self::Offered),
            Status::Withdrawn => Some(Self::Withdrawn),
            Status::Lapsed => Some(Self::Lapsed),
            Status::Confirmed if from.is_entry() => Some(Self::Booked),
            Status::Arrived if from.is_entry() => Some(Self::Marked),
            _ => None,
        }
    }
}

impl DayBook {
    /// Refuses a change that would make a booking of an entry with no table, or give either a status of the other's.
    pub(super) fn check_waitlist(&self, change: &Change) -> Result<(), Refusal> {
        for event in change.writes.iter().filter_map(|write| write.record.history.last()) {
            let after = &event.booking;
            let was_entry = self.booking(&after.id).is_some_and(|before| before.status.is_entry());
            match after.status {
                status if status.holds_tables() && after.tables.is_empty() => return Err(Refusal::NoTable),
                Status::Offered if after.offer_ends().is_none() => return Err(Refusal::NoOffer),
                status if status.is_entry() && after.waitlist.is_none() => return Err(Refusal::NotOnWaitlist),
                status if status.is_entry() || status.holds_tables() || event.action == Action::Restored => {}
                _ if was_entry => return Err(Refusal::NotYetBooked),
                _ => {}
            }
        }
        Ok(())
    }
}
