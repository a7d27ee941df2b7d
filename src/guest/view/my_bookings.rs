//! The guest's own bookings: those kept on this device, and those in the shared book that it made.
//!
//! A booking made before the site had a shared book stays on the device, and still opens.

use base::t;
use base::time::{Date, Instant, Zone};
use booking::store::{Store, StoreError};
use booking::{Booking, BookingId, Refusal};
use futures_util::future::join_all;
use restaurant::Venue;
use web::platform::clock;
use web::platform::storage::StorageError;
use web::store::{Book, DeviceStore, SharedStore};
use web::ui::Shared;
use wording::prelude::*;

use super::last_known::{self, LastKnown};
use super::links::{Links, MOST_LISTED_LINKS, links, remember};
use super::unanswered::{self, Outcome};
use super::waitlist;

/// A booking, and the book that it is in.
#[derive(Clone, PartialEq)]
pub struct StoredBooking {
    pub booking: Shared<Booking>,
    pub book: Book,
    /// Set if the book did not answer, and this is the last that was heard.
    pub stale: Option<Stale>,
}

#[derive(Clone, PartialEq)]
pub struct Stale {
    pub heard: Instant,
    pub cause: StoreError,
}

impl StoredBooking {
    fn new(booking: Booking, book: Book, zone: &Zone) -> Self {
        Self { booking: Shared::new(booking.aligned(zone)), book, stale: None }
    }
}

#[derive(Clone)]
pub struct MyBookings {
    /// Coming bookings, then the rest, latest first.
    pub bookings: Vec<StoredBooking>,
    /// Why some may be missing.
    pub troubles: Vec<String>,
}

/// One booking. If it is in the shared book, it is listed from now on: its link may have come by email.
pub async fn find(venue: Shared<Venue>, id: BookingId) -> Result<StoredBooking, StoreError> {
    let zone = &venue.restaurant.hours.zone;
    let device = DeviceStore::default();
    let kept = match (device.find(&id).await, Book::of(&venue.restaurant)) {
        (Ok(None) | Err(_), Book::Shared(service)) => {
            // It may be one whose reply was lost, with edits that it lacks.
            unanswered::settle(&service, &venue.restaurant, |_| true).await;
            waitlist::settle(&service, venue.restaurant.hours.today(clock::now())).await;
            ask(&service, &id, zone).await?.inspect(|_| remember(&id))
        }
        (found, _) => found?.map(|booking| StoredBooking::new(booking, Book::Device(device), zone)),
    };
    let kept = kept.ok_or(Refusal::UnknownBooking)?;
    waitlist::clear_draft_if_booked(&kept.booking, &venue);
    Ok(kept)
}

/// The links to the bookings that were on a date when they were last heard of.
pub fn links_on(date: Date) -> Vec<BookingId> {
    let Links(mut ids) = links().load_or_default();
    ids.drain(..ids.len().saturating_sub(MOST_LISTED_LINKS));
    ids.retain(|id| last_known::of(id).is_some_and(|known| known.booking.sitting.date == date));
    ids
}

/// This guest's bookings on a date, as far as they can be had.
pub async fn on_date(book: &Book, zone: &Zone, date: Date) -> Vec<Booking> {
    match book {
        Book::Device(device) => {
            let own = device.made_here(device.on(date).await.unwrap_or_default().bookings).await;
            own.into_iter().flatten().map(|booking| booking.aligned(zone)).collect()
        }
        Book::Shared(service) => {
            let answers = join_all(links_on(date).iter().map(|id| ask(service, id, zone))).await;
            answers.into_iter().flatten().flatten().map(|kept| Booking::clone(&kept.booking)).collect()
        }
    }
}

pub async fn all(venue: Shared<Venue>) -> MyBookings {
    let zone = &venue.restaurant.hours.zone;
    let mut troubles = Vec::new();
    let missing = |cause: String| format!("{} {cause}", t!("Some bookings may be missing from this list."));
    let device = DeviceStore::default();
    let listing = device.all().await.inspect_err(|error| troubles.push(missing(error.in_words()))).unwrap_or_default();
    troubles.extend(listing.unreadable.into_iter().map(|why| missing(StoreError::from(why).in_words())));
    let own = device.made_here(listing.bookings).await.inspect_err(|error| troubles.push(missing(error.in_words())));
    let own = own.into_iter().flatten();
    let mut kept: Vec<_> = own.map(|booking| StoredBooking::new(booking, Book::Device(device), zone)).collect();

    if let Book::Shared(service) = &Book::of(&venue.restaurant) {
        let trouble = |outcome| match outcome {
            Outcome::Booked(_) => None,
            Outcome::NotReceived(_, words) => Some(format!("{words} {}", t!("Book a table opens it, to send again."))),
            Outcome::Unknown(words) => Some(words),
        };
        troubles.extend(unanswered::settle(service, &venue.restaurant, |_| true).await.into_iter().filter_map(trouble));
        troubles.extend(waitlist::settle(service, venue.restaurant.hours.today(clock::now())).await);
        let unread =
            |error: &StorageError| troubles.push(missing(t!("The reason: {reason}.", reason = error.to_string())));
        let Links(ids) = links().load().inspect_err(unread).ok().flatten().unwrap_or_default();
        let look = async |id| match last_known::of(id).filter(LastKnown::is_final) {
            Some(known) => Ok(Some(StoredBooking::new(known.booking, Book::Shared(service.clone()), zone))),
            None => ask(service, id, zone).await,
        };
        let answers = join_all(ids.iter().rev().take(MOST_LISTED_LINKS).map(look)).await;
        troubles.extend(answers.iter().find_map(|answer| answer.as_ref().err()).map(|error| missing(error.in_words())));
        for found in answers.into_iter().flatten().flatten() {
            waitlist::clear_draft_if_booked(&found.booking, &venue);
            let start = found.booking.sitting.span.start;
            kept.insert(kept.partition_point(|other| other.booking.sitting.span.start <= start), found);
        }
    }
    let now = clock::now();
    let is_coming =
        |StoredBooking { booking, .. }: &StoredBooking| booking.is_open(now) || booking.is_here_or_coming(now);
    let (mut bookings, past): (Vec<_>, Vec<_>) = kept.into_iter().partition(is_coming);
    bookings.extend(past.into_iter().rev());
    MyBookings { bookings, troubles }
}

/// What the shared book says of a booking or, if it does not answer, what it last said.
async fn ask(service: &SharedStore, id: &BookingId, zone: &Zone) -> Result<Option<StoredBooking>, StoreError> {
    let kept = |booking| StoredBooking::new(booking, Book::Shared(service.clone()), zone);
    match service.find(id).await {
        Ok(found) => {
            found.as_ref().map_or_else(|| last_known::forget(id), last_known::keep);
            Ok(found.map(kept))
        }
        Err(cause) => match last_known::of(id) {
            Some(LastKnown { booking, heard }) => {
                Ok(Some(StoredBooking { stale: Some(Stale { heard, cause }), ..kept(booking) }))
            }
            None => Err(cause),
        },
    }
}
