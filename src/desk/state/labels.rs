//! The words by which the desk names a booking or a day.

use base::text::count;
use base::time::Zone;
use booking::board::Day;
use booking::{Booking, Source, Status};

/// Who it is for, or failing that, what it is.
pub fn title(booking: &Booking) -> String {
    match (booking.source, booking.contact.name.as_str()) {
        (Source::Block, "") => "Blocked".into(),
        (Source::Block, reason) => format!("Blocked: {reason}"),
        (Source::Online, "") => "Guest".into(),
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
    if is_said_by_title { place } else { format!("{place}, {}", state(booking).to_lowercase()) }
}

/// Its status, as the desk names it.
pub fn state(booking: &Booking) -> &'static str {
    match (booking.source, booking.status) {
        (Source::Block, Status::Confirmed) => "Blocked",
        (Source::Block, Status::Cancelled) => "Lifted",
        _ => booking.status_in_words(),
    }
}

/// `Friday 15 January: 3 bookings, 10 covers`.
pub fn headline(day: Day<'_>) -> String {
    let parties = count(day.parties().count(), "booking", "bookings");
    let covers = count(day.covers() as usize, "cover", "covers");
    format!("{}: {parties}, {covers}", day.date.long())
}
