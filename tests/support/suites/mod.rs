//! What every store must do. `for_each_store_test!` runs these on one.

pub mod correction;
pub mod deposit;
pub mod desk;
pub mod erasure;
pub mod floor;
pub mod guest;
pub mod history;
pub mod house;
pub mod keeping;
pub mod parting;
pub mod presence;
pub mod questions;
pub mod restore;
pub mod seating;
pub mod store;
pub mod terrace;

use booking::store::Listing;
use exchange::backup::Archive;

/// The backup of what is listed.
pub fn archive_of(Listing { bookings, staff_notes, histories, guests, .. }: Listing) -> Archive {
    Archive { bookings, staff_notes, histories, guests }
}
