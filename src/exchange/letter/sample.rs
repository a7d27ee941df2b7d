//! A letter about an invented booking, in which the owner can see their own paragraph.

use base::t;
use base::time::{ClockTime, Instant, Span};
use booking::{Booking, BookingId, News, Order, Reference, Status};
use restaurant::{MessageKind, Restaurant, Sitting, Venue};

use super::{Letter, Report, Writer};

const GUESTS: u32 = 2;
/// Stands for the parts of a link that only the service knows.
const UNKNOWN: &str = "…";

/// That kind of mail, to a party of two who come on the next day on which the restaurant is open.
pub fn sample(kind: MessageKind, venue: &Venue, now: Instant) -> Letter {
    let writer = Writer { restaurant: &venue.restaurant, site: Some(UNKNOWN) };
    let booking = invented(&venue.restaurant, now);
    let told = |news, booking| writer.for_guest(&Report { news, booking, at: now, is_by_guest: true, proof: None });
    match kind {
        MessageKind::Confirmation => told(News::Confirmed, &booking),
        MessageKind::Reminder => writer.reminder(&booking),
        MessageKind::Cancellation => told(News::Cancelled, &booking.marked(Status::Cancelled)),
    }
}

fn invented(restaurant: &Restaurant, now: Instant) -> Booking {
    let order = Order { lines: Vec::new(), pricing: restaurant.pricing.clone() };
    let id = BookingId(UNKNOWN.into());
    let reference = Reference::candidate_for(&restaurant.languages, &id, 0);
    let mut booking = Booking::blank(id, reference, next_sitting(restaurant, now), order, now);
    booking.guests = GUESTS;
    booking.contact.name = t!(context = "an invented guest's name", "Alex Example").into();
    let table = restaurant.areas.iter().flat_map(|area| area.bookable()).find(|table| table.seats >= GUESTS);
    booking.seat_anywhere(restaurant, table.map(|table| table.number).as_slice(), None);
    booking
}

/// A restaurant that is closed for the next month has one all the same.
fn next_sitting(Restaurant { hours, .. }: &Restaurant, now: Instant) -> Sitting {
    let today = hours.today(now);
    let open = (1..=31).find_map(|days| hours.sittings_for(today.plus_days(days), GUESTS).next());
    open.unwrap_or_else(|| {
        let (date, time) = (today.plus_days(1), ClockTime::from_minutes(19 * 60));
        let start = hours.zone.instant(date, time).unwrap_or(now);
        Sitting { date, time, span: Span { start, end: start.plus_minutes(120) } }
    })
}
