//! New bookings that were sent to the shared book with no answer. They outlast their tab, so none goes missing.

use serde::{Deserialize, Serialize};

use crate::booking::rules::{Attempt, BookingId};
use crate::platform::storage::Slot;
use crate::versioned::Versioned;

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

fn replace(key: &BookingId, attempt: Option<&Attempt>) {
    let mut attempts = all();
    attempts.retain(|other| other.key != *key);
    attempts.extend(attempt.cloned());
    let _ = if attempts.is_empty() { slot().clear() } else { slot().save(&Attempts(attempts)) };
}
