//! The words by which the desk names a booking or a day.

use base::t;
use base::time::Zone;
use booking::board::Day;
use booking::{Booking, Source, Status};
use restaurant::Table;
use wording::prelude::*;

/// Who it is for, or failing that, what it is.
pub fn title(booking: &Booking) -> String {
    match (booking.source, booking.contact.name.as_str()) {
        (Source::Block, event) if booking.event.is_some() => {
            t!(context = "a calendar's entry", "Cancelled: {title}", title = event)
        }
        (Source::Block, "") => t!("Blocked").into(),
        (Source::Block, reason) => t!("Blocked: {reason}", reason),
        (Source::Online, "") => t!("Guest").into(),
        (source, "") => source.label().into(),
        (_, name) => name.into(),
    }
}

/// `Ann (4)`.
pub fn party(booking: &Booking) -> String {
    if booking.guests == 0 { title(booking) } else { format!("{} ({})", title(booking), booking.guests) }
}

/// `18:00, table 4, confirmed`.
pub fn outline(booking: &Booking, zone: &Zone) -> String {
    let time = booking.sitting.time_in_words(zone);
    let place = if booking.tables.is_empty() { time } else { format!("{time}, {}", booking.tables_in_sentence()) };
    let is_said_by_title = (booking.source, booking.status) == (Source::Block, Status::Confirmed);
    if is_said_by_title { place } else { format!("{place}, {}", state_in_sentence(booking)) }
}

/// Its status, as the desk names it.
pub fn state(booking: &Booking) -> &'static str {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed) => t!("Blocked"),
        (Source::Block, Status::Cancelled) => t!(context = "a block that has been ended", "Lifted"),
        _ => booking.status_in_words(),
    }
}

/// The same for the middle of a sentence.
pub fn state_in_sentence(booking: &Booking) -> &'static str {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed) => t!(context = "a booking's state, mid-sentence", "blocked"),
        (Source::Block, Status::Cancelled) => t!(context = "a block's state, mid-sentence", "lifted"),
        _ if booking.cancelled_late => t!(context = "a booking's state, mid-sentence", "cancelled late"),
        _ if booking.is_unpaid() => t!(context = "a booking's state, mid-sentence", "not paid in time"),
        (_, status) => status_in_sentence(status),
    }
}

/// A status for the middle of a sentence.
pub fn status_in_sentence(status: Status) -> &'static str {
    match status {
        Status::Requested => t!(context = "a booking's state, mid-sentence", "requested"),
        Status::Declined => t!(context = "a booking's state, mid-sentence", "declined"),
        Status::Confirmed => t!(context = "a booking's state, mid-sentence", "confirmed"),
        Status::AwaitingPayment => t!(context = "a booking's state, mid-sentence", "awaiting payment"),
        Status::Arrived => t!(context = "a booking's state, mid-sentence", "arrived"),
        Status::Left => t!(context = "a booking's state, mid-sentence", "left"),
        Status::NoShow => t!(context = "a booking's state, mid-sentence", "no-show"),
        Status::Cancelled => t!(context = "a booking's state, mid-sentence", "cancelled"),
        Status::Clash => t!(context = "a booking's state, mid-sentence", "needs a table"),
        Status::Waiting => t!(context = "a booking's state, mid-sentence", "waiting"),
        Status::Waitlisted => t!(context = "a booking's state, mid-sentence", "on the waitlist"),
        Status::Offered => t!(context = "a booking's state, mid-sentence", "table offered"),
        Status::Withdrawn => t!(context = "a booking's state, mid-sentence", "off the waitlist"),
        Status::Lapsed => t!(context = "a booking's state, mid-sentence", "waitlist ended"),
    }
}

/// `4 seats`, and whether the table is kept out of online booking.
pub fn seats(table: &Table) -> String {
    let seats = table.seats_in_words();
    if table.taken { t!(context = "a table kept out of online booking", "{seats}, taken", seats) } else { seats }
}

/// `3 bookings, 10 covers`.
pub fn totals(day: Day<'_>) -> String {
    let bookings = t!("{count} booking" | "{count} bookings", count = day.parties().count());
    let covers = t!("{count} cover" | "{count} covers", count = day.covers());
    format!("{bookings}, {covers}")
}

/// `Friday 15 January: 3 bookings, 10 covers`.
pub fn headline(day: Day<'_>) -> String {
    labelled(&day.date.long(), &totals(day))
}

/// `Ann: table 4`, with the colon spaced as the reader's language has it.
pub fn labelled(label: &str, text: &str) -> String {
    t!("{label}: {text}", label, text)
}
