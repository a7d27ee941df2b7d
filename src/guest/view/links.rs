//! The ids of the shared book's bookings that this browser has made or opened.

use base::versioned::Versioned;
use booking::BookingId;
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;

/// The ids of this browser's bookings in the shared book, oldest first.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Links(pub Vec<BookingId>);

impl Versioned for Links {
    const VERSION: u32 = 1;
}

pub(super) fn links() -> Slot<Links> {
    Slot::lasting("booking-links")
}

/// Lists a booking of the shared book from now on. Without storage, its address still finds it.
pub fn remember(id: &BookingId) {
    let Links(mut ids) = links().load_or_default();
    if !ids.contains(id) {
        ids.push(id.clone());
        let _ = links().save(&Links(ids));
    }
}

/// How many of the latest links are looked up for the list. Older ones still open by their address.
pub(super) const MOST_LISTED_LINKS: usize = 30;
