//! A request that has been sent, kept until it is known what came of it.

use base::time::Instant;
use restaurant::Allergen;
use serde::{Deserialize, Serialize};

use super::admission::Wish;
use crate::{AnyTable, Booking, BookingId, Command, Request, Submission};

/// Longer than the service works on any request.
const IN_FLIGHT_MINUTES: i64 = 2;

/// A request, and the key under which sending it again cannot book twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The key of a new booking, or the id of the booking that it changes.
    pub key: BookingId,
    /// The request.
    pub request: Request,
    /// The total that the guest was shown, in the currency's smallest unit.
    #[serde(default)]
    pub total: Option<u64>,
    /// The allergens that the party avoids, if the guest has said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoids: Option<Vec<Allergen>>,
    /// Where the house may choose, if the request names no tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub any_table: Option<AnyTable>,
    /// When it was last sent.
    #[serde(default)]
    pub sent: Option<Instant>,
}

impl Attempt {
    /// Whether it changes a booking.
    pub fn is_change(&self) -> bool {
        self.request.revision.is_some()
    }

    /// What to send.
    pub fn submission(&self) -> Submission {
        let request = self.request.clone();
        let command = if self.is_change() { Command::Change(request) } else { Command::Book(request) };
        Submission { command, total: self.total, avoids: self.avoids.clone(), any_table: self.any_table.clone() }
    }

    /// Whether a booking is just what it asks for.
    pub fn describes(&self, booking: &Booking) -> bool {
        Wish::new(&self.request, self.avoids.as_deref(), self.any_table.as_ref()).describes(booking)
    }

    /// Whether it could still reach the book, having not done so yet.
    pub fn may_still_arrive(&self, now: Instant) -> bool {
        self.sent.is_some_and(|sent| now < sent.plus_minutes(IN_FLIGHT_MINUTES))
    }
}
