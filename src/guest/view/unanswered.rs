//! New bookings that were sent to the shared book with no answer. They outlast their tab, so none goes missing.

use base::t;
use base::versioned::Versioned;
use booking::store::Store;
use booking::{Attempt, Booking, BookingId};
use restaurant::Restaurant;
use serde::{Deserialize, Serialize};
use web::platform::clock;
use web::platform::storage::Slot;
use web::store::SharedStore;
use wording::prelude::*;

use super::{last_known, later_edits, links, saved_draft};

#[derive(Default, Serialize, Deserialize)]
struct Attempts(Vec<Attempt>);

impl Versioned for Attempts {
    const VERSION: u32 = 1;
}

fn slot() -> Slot<Attempts> {
    Slot::lasting("unanswered")
}

/// Oldest first.
pub fn all() -> Vec<Attempt> {
    slot().load_or_default().0
}

/// Without storage, the form still settles its own attempt for as long as it is open.
pub fn keep(attempt: &Attempt) {
    replace(&attempt.key, Some(attempt));
}

pub fn forget(key: &BookingId) {
    replace(key, None);
}

/// What has come of an attempt.
#[derive(Clone, PartialEq)]
pub enum Outcome {
    Booked(Box<Booking>),
    /// The book does not have it. This is its key, and a sentence that says so.
    NotReceived(BookingId, String),
    /// The book did not say, as this sentence does.
    Unknown(String),
}

/// Looks up the attempts whose keys are wanted. A booking that went through is listed from now on, and whatever the
/// guest typed after sending it is kept as a change to it.
pub async fn settle(
    service: &SharedStore,
    restaurant: &Restaurant,
    is_wanted: impl Fn(&BookingId) -> bool,
) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for attempt in all().into_iter().filter(|attempt| is_wanted(&attempt.key)) {
        let hours = &restaurant.hours;
        let Some(sitting) = hours.sitting_at(attempt.request.date, attempt.request.time) else { continue };
        let when = sitting.in_words(&hours.zone);
        match service.look_up(&attempt).await {
            Ok(Some(booking)) => {
                links::remember(&booking.id);
                last_known::keep(&booking);
                let typed = saved_draft::take_if_sent(&attempt).or_else(|| later_edits::of(&attempt.key));
                if let Some(edits) = typed.and_then(|draft| draft.left_over(&booking, restaurant)) {
                    later_edits::keep(&booking.id, &edits);
                }
                give_up(&attempt.key);
                outcomes.push(Outcome::Booked(Box::new(booking)));
            }
            Ok(None) if sitting.span.end < clock::now() => give_up(&attempt.key),
            Ok(None) => outcomes
                .push(Outcome::NotReceived(attempt.key, t!("We have not received your booking for {when}.", when))),
            Err(error) => {
                let words = t!("We could not tell yet whether your booking for {when} went through.", when);
                outcomes.push(Outcome::Unknown(format!("{words} {error}", error = error.in_words())));
            }
        }
    }
    outcomes
}

/// Forgets an attempt, and what was typed after it.
pub fn give_up(key: &BookingId) {
    forget(key);
    later_edits::forget(key);
}

fn replace(key: &BookingId, attempt: Option<&Attempt>) {
    let mut attempts = all();
    attempts.retain(|other| other.key != *key);
    attempts.extend(attempt.cloned());
    let _ = if attempts.is_empty() { slot().clear() } else { slot().save(&Attempts(attempts)) };
}
