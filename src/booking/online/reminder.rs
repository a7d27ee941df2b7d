//! The reminder before a sitting: when it is due, how it reads as a text, and the answer "I'm coming".

use base::time::{ClockTime, Instant};
use restaurant::Restaurant;

use crate::model::daytime::{by_day, next_daytime};
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Record, Refusal, Status, Write};

/// A guest who heard of the booking less than this long ago needs no reminder yet.
const QUIET_MINUTES: i64 = 4 * 60;
/// Nearer to the start than this, it is too late for one.
const LATEST_MINUTES: i64 = 30;

impl Record {
    /// Whether a reminder may go now, if none has for this day.
    pub fn is_reminder_due(&self, restaurant: &Restaurant, now: Instant) -> bool {
        let Self { booking, history, .. } = self;
        let Some(planned) = reminder_time(booking, restaurant) else { return false };
        let last_news = history.iter().rev().find(|event| event.news().is_some());
        let last_heard = last_news.map_or(booking.made, |event| event.at.max(booking.made));
        // One that fell due before an import was the old book's to send.
        let import = history.first().filter(|event| event.action == Action::Imported);
        let known_since = import.map_or(booking.made, |event| event.at);
        booking.awaits_answer(now.plus_minutes(LATEST_MINUTES))
            && (known_since..=now).contains(&planned)
            && last_heard.plus_minutes(QUIET_MINUTES) <= now
            && next_daytime(now, &restaurant.hours.zone) == now
    }
}

/// No booking that starts after this can be due a reminder now. `None` where none are sent.
pub fn reminder_horizon(restaurant: &Restaurant, now: Instant) -> Option<Instant> {
    Some(now.plus_minutes(i64::from(restaurant.terms.reminder_hours? * 60 + ClockTime::DAY)))
}

/// The guest's "I'm coming". It is safe to send again.
pub struct SayComing;

impl Decide for SayComing {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        if !record.booking.has_confirmed() && !record.booking.awaits_answer(invocation.context.now) {
            return Err(Refusal::NotExpected);
        }
        Ok(note_answer(true, record, invocation)?.into())
    }
}

/// Notes that a party is coming, or takes that back.
pub(crate) fn note_answer(
    is_coming: bool,
    record: &Record,
    invocation: &Invocation<'_>,
) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    if booking.status != Status::Confirmed {
        return Err(Refusal::NotExpected);
    }
    let coming_on = is_coming.then_some(booking.sitting.date);
    Ok(invocation.update(Action::Answered, record, Booking { coming_on, ..booking.clone() }))
}

/// When a booking's reminder is meant to go, where any are sent.
pub fn reminder_time(booking: &Booking, restaurant: &Restaurant) -> Option<Instant> {
    let start = booking.sitting.span.start;
    let asked = start.plus_minutes(-60 * i64::from(restaurant.terms.reminder_hours?));
    Some(by_day(asked, start, &restaurant.hours.zone))
}
