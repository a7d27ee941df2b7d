//! What came of a write, in words.

use base::time::Zone;
use booking::Booking;
use booking::store::{StoreError, write_failure};
use restaurant::Restaurant;

use super::labels;

/// How a booking now stands, with its end if that is another, and where each other party has gone.
pub(super) fn in_words(
    outcome: &str,
    booking: &Booking,
    before: Option<&Booking>,
    moved: &[Booking],
    zone: &Zone,
) -> String {
    const MOST_NAMED: usize = 4;
    let date = booking.sitting.date.long();
    let end = booking.sitting.span.end;
    let mut words = format!("{outcome}. {}, {date}, {}.", labels::title(booking), labels::outline(booking, zone));
    if before.is_some_and(|before| before.sitting.span.end != end) && booking.status.holds_tables() {
        words += &format!(" Until {}.", zone.local(end).1);
    }
    let place = |other: &Booking| match other.status.holds_tables() {
        true => format!(" {}: {}.", labels::title(other), other.tables_in_sentence()),
        false => format!(" {}: {}.", labels::title(other), labels::state(other).to_lowercase()),
    };
    match moved.len() {
        ..=MOST_NAMED => words + &moved.iter().map(place).collect::<String>(),
        many => format!("{words} And {many} other parties."),
    }
}

/// That a write changed nothing, or that this is not known.
pub fn failed_write(error: &StoreError, restaurant: &Restaurant) -> String {
    if error.leaves_doubt() { write_failure(error, "it was saved", "") } else { nothing_changed(error, restaurant) }
}

/// That nothing was changed, and why.
pub fn nothing_changed(error: &StoreError, restaurant: &Restaurant) -> String {
    format!("Nothing was changed. {}", error.in_words(restaurant))
}
