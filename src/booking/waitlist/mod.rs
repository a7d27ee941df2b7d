//! The waitlist. An entry is a booking that is not yet one, so it has a history, a link and an end like any other.
//!
//! ```text
//! Join → Waitlisted → Serve → Offered → Reply::Accept or the mail's link → Confirmed
//!             └───────────────────┴→ Withdrawn (by the guest, the host or a booking), or Lapsed (by the clock)
//! ```

pub(crate) mod following;
mod join;
mod one_each;
mod reply;
mod serve;

pub use join::{Join, WaitRequest};
pub use reply::Reply;
pub(crate) use reply::is_on_offer;
pub use serve::AdvanceWaitlist;

use crate::{Action, Change, DayBook, Refusal, Status};

impl DayBook {
    /// Refuses a change that would make a booking of an entry with no table, or give either a status of the other's.
    pub(crate) fn check_waitlist(&self, change: &Change) -> Result<(), Refusal> {
        for event in change.writes.iter().filter_map(|write| write.record.history.last()) {
            let after = &event.booking;
            let was_entry = self.booking(&after.id).is_some_and(|before| before.status.is_entry());
            match after.status {
                status if status.holds_tables() && after.tables.is_empty() => return Err(Refusal::NoTable),
                Status::Offered if after.offer_ends().is_none() => return Err(Refusal::NoOffer),
                status if status.is_entry() && after.waitlist.is_none() && !after.is_unpaid() => {
                    return Err(Refusal::NotOnWaitlist);
                }
                status if status.is_entry() || status.holds_tables() || event.action == Action::Restored => {}
                Status::Requested if after.needs_proof && event.action == Action::Booked => {}
                _ if was_entry => return Err(Refusal::NotYetBooked),
                _ => {}
            }
        }
        Ok(())
    }
}
