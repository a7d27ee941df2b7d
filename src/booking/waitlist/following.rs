//! What follows when any command moves a booking onto the waitlist, along it or off it.

use restaurant::Restaurant;

use crate::write::context::Context;
use crate::{Action, Booking, Status};

/// The next revision of `before`, with all that follows from where it now stands on the waitlist.
pub(crate) fn following_waitlist(mut booking: Booking, before: &Booking, context: Context<'_>) -> Booking {
    match booking.status {
        Status::Waitlisted => unseat(&mut booking, &context.venue.restaurant),
        // What never was a booking is not counted as a cancelled one.
        Status::Cancelled if before.status.is_entry() => booking.status = Status::Withdrawn,
        Status::Confirmed | Status::Arrived | Status::Requested if before.status.is_entry() => {
            booking.made = context.now;
        }
        _ => {}
    }
    booking.made = booking.entry().map_or(booking.made, |wait| wait.joined);
    booking
}

/// Takes away an entry's tables and any offer of them.
pub(super) fn unseat(booking: &mut Booking, restaurant: &Restaurant) {
    let Some(wait) = &mut booking.waitlist else { return };
    let area = wait.within.area.as_deref().and_then(|id| restaurant.area(id));
    wait.offer_ends = None;
    booking.area = area.map(|area| area.id.clone()).unwrap_or_default();
    booking.area_name = area.map(|area| area.name.clone()).unwrap_or_default();
    booking.tables.clear();
    booking.table_labels.clear();
    booking.movable = None;
    booking.shared_seats = None;
    booking.pinned = false;
    booking.extra_chairs = None;
}

impl Action {
    /// What it is to move onto the waitlist, along it or off it, whichever command does so.
    pub(crate) fn on_waitlist(from: Status, to: Status) -> Option<Self> {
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
