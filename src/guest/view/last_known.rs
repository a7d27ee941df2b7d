//! What this browser last heard of each of its bookings in the shared book, for when that cannot be reached.

use base::time::Instant;
use base::versioned::Versioned;
use booking::{Booking, BookingId};
use serde::{Deserialize, Serialize};
use web::platform::clock;
use web::platform::storage::Slot;

#[derive(Serialize, Deserialize)]
pub struct LastKnown {
    pub booking: Booking,
    pub heard: Instant,
}

impl Versioned for LastKnown {
    const VERSION: u32 = 1;
}

impl LastKnown {
    /// Whether it was heard after the sitting, when nothing that matters to a guest can change.
    pub fn is_final(&self) -> bool {
        self.booking.sitting.span.end <= self.heard && !self.booking.status.is_on_waitlist()
    }
}

fn slot(id: &BookingId) -> Slot<LastKnown> {
    Slot::lasting(&format!("last-known/{id}"))
}

pub fn of(id: &BookingId) -> Option<LastKnown> {
    slot(id).load().ok().flatten()
}

/// Without storage, the booking shows only while the book answers.
pub fn keep(booking: &Booking) {
    let _ = slot(&booking.id).save(&LastKnown { booking: booking.clone(), heard: clock::now() });
}

pub fn forget(id: &BookingId) {
    let _ = slot(id).clear();
}
