//! What came of a write, in words.

use base::t;
use base::time::Zone;
use booking::Booking;
use booking::store::StoreError;
use restaurant::Restaurant;
use wording::prelude::*;

use super::labels;

/// After the sentence `outcome`: how a booking now stands, its end if that is another, and where other parties went.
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
    let mut sentences =
        vec![format!("{outcome} {}, {date}, {}.", labels::title(booking), labels::outline(booking, zone))];
    if before.is_some_and(|before| before.sitting.span.end != end) && booking.status.holds_tables() {
        sentences.push(t!("Until {end}.", end = zone.local(end).1));
    }
    let place = |other: &Booking| {
        let now = match other.status.holds_tables() {
            true => other.tables_in_sentence(),
            false => labels::state_in_sentence(other).into(),
        };
        labels::labelled(&labels::title(other), &now) + "."
    };
    match moved.len() {
        ..=MOST_NAMED => sentences.extend(moved.iter().map(place)),
        count => sentences.push(t!("And {count} other party." | "And {count} other parties.", count)),
    }
    sentences.join(" ")
}

/// That a write changed nothing, or that this is not known.
pub fn failed_write(error: &StoreError, restaurant: &Restaurant) -> String {
    if error.leaves_doubt() {
        t!("We could not tell yet whether it was saved. {reason} It is safe to try again.", reason = error.in_words())
    } else {
        nothing_changed(error, restaurant)
    }
}

/// That nothing was changed, and why.
pub fn nothing_changed(error: &StoreError, restaurant: &Restaurant) -> String {
    t!("Nothing was changed. {reason}", reason = error.in_words_at(restaurant))
}
