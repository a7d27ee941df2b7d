//! Today's list from the shared book, kept in the browser so that it can be read with no connection.

use base::time::{Date, Instant};
use base::versioned::Versioned;
use booking::store::Listing;
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;
use web::store::Book;
use web::ui::Shared;

#[derive(Serialize, Deserialize)]
struct Today {
    date: Date,
    listing: Listing,
}

impl Versioned for Today {
    const VERSION: u32 = 1;
}

/// It is apart from the list, since it is written every few seconds.
#[derive(Serialize, Deserialize)]
struct CheckedAt(Instant);

impl Versioned for CheckedAt {
    const VERSION: u32 = 1;
}

fn today() -> Slot<Today> {
    Slot::lasting("desk/today")
}

fn checked_at() -> Slot<CheckedAt> {
    Slot::lasting("desk/checked-at")
}

pub fn load(book: &Book) -> Option<Seen> {
    let Book::Shared(_) = book else { return None };
    let Today { date, listing } = today().load().ok()??;
    let CheckedAt(at) = checked_at().load().ok()??;
    Some(Seen { date, listing: Shared::new(listing), at })
}

/// A list that could not be stored must not pass for a fresh one, so then none is kept.
pub fn save(book: &Book, seen: &Seen, is_new: bool) {
    let Book::Shared(_) = book else { return };
    let has_list = !is_new && checked_at().load().is_ok_and(|at| at.is_some());
    let list =
        if has_list { Ok(()) } else { today().save(&Today { date: seen.date, listing: (*seen.listing).clone() }) };
    if list.and_then(|()| checked_at().save(&CheckedAt(seen.at))).is_err() {
        forget();
    }
}

/// For when the host's sign-in ends, or a guest is erased.
pub fn forget() {
    let _ = checked_at().clear();
    let _ = today().clear();
}

/// A day's bookings, and when the book last said so.
#[derive(Clone)]
pub struct Seen {
    pub date: Date,
    pub listing: Shared<Listing>,
    pub at: Instant,
}
