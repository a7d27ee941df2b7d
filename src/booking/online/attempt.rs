//! A request that has been sent, kept until it is known what came of it.

use base::time::Instant;
use restaurant::Allergen;
use serde::{Deserialize, Serialize};

use crate::model::any_table::AnyTable;
use crate::{BookingId, Command, Request};

/// Longer than the service works on any request.
const IN_FLIGHT_MINUTES: i64 = 2;

/// A request, and the key under which sending it again cannot book twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Attempt {
    /// The key of a new booking, or the id of the booking that it changes.
    pub key: BookingId,
    /// The request.
    pub request: Request,
    /// When it was last sent.
    pub sent: Option<Instant>,
}

impl Attempt {
    /// What to send.
    pub fn command(&self) -> Command {
        if self.is_change() { Command::Change(self.request.clone()) } else { Command::Book(self.request.clone()) }
    }

    /// Whether it changes a booking.
    pub fn is_change(&self) -> bool {
        self.request.revision.is_some()
    }

    /// Whether it could still reach the book, having not done so yet.
    pub fn may_still_arrive(&self, now: Instant) -> bool {
        self.sent.is_some_and(|sent| now < sent.plus_minutes(IN_FLIGHT_MINUTES))
    }
}

/// An attempt in a browser's storage, where three of its request's fields stand beside the others.
#[derive(Serialize, Deserialize)]
struct Stored {
    key: BookingId,
    request: Request,
    #[serde(default)]
    total: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    avoids: Option<Vec<Allergen>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    any_table: Option<AnyTable>,
    #[serde(default)]
    sent: Option<Instant>,
}

impl From<Stored> for Attempt {
    fn from(Stored { key, request, total, avoids, any_table, sent }: Stored) -> Self {
        Self { key, request: Request { total, avoids, any_table, ..request }, sent }
    }
}

impl From<Attempt> for Stored {
    fn from(Attempt { key, mut request, sent }: Attempt) -> Self {
        let (total, avoids, any_table) = (request.total.take(), request.avoids.take(), request.any_table.take());
        Self { key, request, total, avoids, any_table, sent }
    }
}
