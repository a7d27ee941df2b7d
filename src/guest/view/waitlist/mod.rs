//! The waitlist's pages: the form that joins it, and an entry with its offer.

mod draft;
mod entry_page;
mod join_page;
mod range;
mod reply_button;
mod unanswered;

pub use draft::{clear_draft_if_booked, food_to_add};
pub use entry_page::EntryPage;
pub use join_page::JoinPage;
pub use unanswered::settle;

use base::time::Zone;
use booking::Booking;
use wording::prelude::*;

/// `Friday 15 January, 18:00 to 20:00`, or for any but a party that waits, just when its sitting is.
pub fn when(booking: &Booking, zone: &Zone) -> String {
    match booking.entry().filter(|_| booking.tables.is_empty()) {
        Some(wait) => format!("{}, {}", booking.sitting.date.long(), wait.times_in_words()),
        None => booking.sitting.in_words(zone),
    }
}
