//! The guest's own bookings: those kept on this device, and those in the shared book that it made.
//!
//! A booking made before the site had a shared book stays on the device, and still opens.

use serde::{Deserialize, Serialize};

use crate::booking::rules::{Booking, BookingId, Refusal, Source};
use crate::booking::store::{Book, DeviceStore, Store, StoreError};
use crate::platform::clock;
use crate::platform::storage::Slot;
use crate::ui::Shared;
use crate::versioned::Versioned;

/// How many of the latest links are looked up for the list. Older ones still open by their address.
const MOST_LISTED_LINKS: usize = 30;

/// A booking, and the book that it is in.
pub type Kept = (Shared<Booking>, Book);

#[derive(Clone)]
pub struct MyBookings {
    /// Coming bookings, then the rest, latest first.
    pub bookings: Vec<Kept>,
    /// Why some may be missing.
    pub troubles: Vec<String>,
}

/// The ids of this browser's bookings in the shared book, oldest first.
#[derive(Default, Serialize, Deserialize)]
struct Links(Vec<BookingId>);

impl Versioned for Links {
    const VERSION: u32 = 1;
}

fn links() -> Slot<Links> {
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

pub async fn find(site_book: Book, id: BookingId) -> Result<Kept, StoreError> {
    let device = DeviceStore::default();
    let (booking, book) = match (device.find(&id).await, &site_book) {
        (Ok(None) | Err(_), Book::Shared(service)) => (service.find(&id).await?, site_book),
        (found, _) => (found?, Book::Device(device)),
    };
    Ok((Shared::new(booking.ok_or(Refusal::UnknownBooking)?), book))
}

pub async fn all(site_book: Book) -> MyBookings {
    let (mut kept, mut troubles) = (Vec::<Kept>::new(), Vec::new());
    let missing = |cause: &dyn std::fmt::Display| format!("Some bookings may be missing from this list. {cause}");
    let device = DeviceStore::default();
    let listing = device.all().await.inspect_err(|error| troubles.push(missing(error))).unwrap_or_default();
    troubles.extend(listing.unreadable.into_iter().map(|why| missing(&StoreError::from(why))));
    let own = listing.bookings.into_iter().filter(|booking| booking.source == Source::Online);
    kept.extend(own.map(|booking| (Shared::new(booking), Book::Device(device))));

    if let Book::Shared(service) = &site_book {
        let unread = |error: &_| troubles.push(missing(&format!("The reason: {error}.")));
        let Links(ids) = links().load().inspect_err(unread).ok().flatten().unwrap_or_default();
        for id in ids.iter().rev().take(MOST_LISTED_LINKS) {
            let Ok(found) = service.find(id).await.inspect_err(|error| troubles.push(missing(error))) else { break };
            if let Some(booking) = found {
                let place = kept.partition_point(|(other, _)| other.sitting.span.start <= booking.sitting.span.start);
                kept.insert(place, (Shared::new(booking), site_book.clone()));
            }
        }
    }
    let now = clock::now();
    let is_coming = |(booking, _): &Kept| booking.status.holds_tables() && booking.sitting.span.end > now;
    let (mut bookings, past): (Vec<_>, Vec<_>) = kept.into_iter().partition(is_coming);
    bookings.extend(past.into_iter().rev());
    MyBookings { bookings, troubles }
}
