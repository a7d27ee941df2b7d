//! When a party really has its tables, which is not always the sitting that it booked.

use base::time::{Instant, Span};

use crate::model::occupancy::OVERSTAY_MINUTES;
use crate::{Booking, Status};

/// A party that is marked as arrived sooner than this before its start is taken to be marked ahead, not to be there.
const EARLIEST_MINUTES: i64 = 180;

/// One that is marked as arrived later than this after its end is a correction of the book, and is given no more time.
const LATEST_MINUTES: i64 = 240;

/// The time for which a party would need other tables, were it moved now.
pub fn needs_if_moved(booking: &Booking, now: Instant) -> Span {
    timed(Booking { tables: Vec::new(), ..booking.clone() }, Some(booking), now).occupies()
}

/// The next revision of `before`, with the moments that follow from what has changed.
pub fn timed(mut booking: Booking, before: Option<&Booking>, now: Instant) -> Booking {
    let span = booking.sitting.span;
    let Some(before) = before else {
        booking.arrived = (booking.status == Status::Arrived).then(|| span.start.min(now));
        return booking;
    };
    let is_moved = !before.is_at(&booking.tables);
    if before.sitting.span.start != span.start {
        booking.tables_from = None;
    }
    match booking.status {
        Status::Arrived => {
            let sits_down = !matches!(before.status, Status::Arrived | Status::Left);
            booking.arrived = if sits_down { Some(now) } else { booking.arrived };
            booking.left = None;
            let is_near =
                span.start <= now.plus_minutes(EARLIEST_MINUTES) && now < span.end.plus_minutes(LATEST_MINUTES);
            if is_near && (is_moved || (sits_down && !span.contains(now))) {
                take_tables_from(&mut booking, now, if sits_down { span.minutes() } else { OVERSTAY_MINUTES });
            }
        }
        Status::Left if before.status != Status::Left => booking.left = Some(now),
        Status::Left => {}
        _ => {
            booking.arrived = None;
            booking.left = None;
            booking.tables_from = match is_moved {
                true => Some(now).filter(|&now| span.start < now && now < span.end),
                false => booking.tables_from.filter(|&from| from > span.start),
            };
        }
    }
    booking
}

/// If its sitting is over, it is given so many more minutes.
fn take_tables_from(booking: &mut Booking, now: Instant, minutes: i64) {
    let Span { start, end } = booking.sitting.span;
    if end <= now {
        booking.sitting = booking.sitting.lasting(Span { start, end: now }.minutes() + minutes);
    }
    booking.tables_from = Some(now).filter(|&now| now != start);
}
