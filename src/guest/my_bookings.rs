//! The guest's own bookings: those kept on this device, and those in the shared book that it made.
//!
//! A booking made before the site had a shared book stays on the device, and still opens.

use serde::{Deserialize, Serialize};

use super::{saved_draft, unanswered};
use crate::booking::rules::{Booking, BookingId, Refusal, Source};
use crate::booking::store::{Book, DeviceStore, SharedStore, Store, StoreError};
use crate::platform::clock;
use crate::platform::storage::Slot;
use crate::restaurant::Venue;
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

pub async fn find(venue: Shared<Venue>, id: BookingId) -> Result<Kept, StoreError> {
    let site_book = Book::of(&venue.restaurant);
    let device = DeviceStore::default();
    let (booking, book) = match (device.find(&id).await, &site_book) {
        (Ok(None) | Err(_), Book::Shared(service)) => (service.find(&id).await?, site_book),
        (found, _) => (found?, Book::Device(device)),
    };
    Ok((Shared::new(booking.ok_or(Refusal::UnknownBooking)?.aligned(&venue.restaurant.hours.zone)), book))
}

pub async fn all(venue: Shared<Venue>) -> MyBookings {
    let site_book = Book::of(&venue.restaurant);
    let mut kept = Vec::<Kept>::new();
    let mut troubles = Vec::new();
    let missing = |cause: &dyn std::fmt::Display| format!("Some bookings may be missing from this list. {cause}");
    let device = DeviceStore::default();
    let listing = device.all().await.inspect_err(|error| troubles.push(missing(error))).unwrap_or_default();
    troubles.extend(listing.unreadable.into_iter().map(|why| missing(&StoreError::from(why))));
    let own = listing.bookings.into_iter().filter(|booking| booking.source == Source::Online);
    kept.extend(own.map(|booking| (Shared::new(booking.aligned(&venue.restaurant.hours.zone)), Book::Device(device))));

    if let Book::Shared(service) = &site_book {
        troubles.extend(settle_unanswered(service, &venue).await);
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
    let is_coming =
        |(booking, _): &Kept| booking.is_open(now) || (booking.status.holds_tables() && booking.sitting.span.end > now);
    let (mut bookings, past): (Vec<_>, Vec<_>) = kept.into_iter().partition(is_coming);
    bookings.extend(past.into_iter().rev());
    MyBookings { bookings, troubles }
}

/// Lists each booking that turns out to have gone through, and says what is known of the others.
async fn settle_unanswered(service: &SharedStore, venue: &Venue) -> Vec<String> {
    let mut troubles = Vec::new();
    for attempt in unanswered::all() {
        let hours = &venue.restaurant.hours;
        let Some(sitting) = hours.sitting_at(attempt.request.date, attempt.request.time) else { continue };
        let which = format!("your booking for {}", sitting.in_words(&hours.zone));
        match service.look_up(&attempt).await {
            Ok(Some(booking)) => {
                remember(&booking.id);
                saved_draft::clear_if_sent(&attempt);
                unanswered::forget(&attempt.key);
            }
            Ok(None) if sitting.span.end < clock::now() => unanswered::forget(&attempt.key),
            Ok(None) => troubles.push(format!("We have not received {which}. Book a table opens it, to send again.")),
            Err(error) => troubles.push(format!("We could not tell yet whether {which} went through. {error}")),
        }
    }
    troubles
}
