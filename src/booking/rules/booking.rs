//! A booking as it is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Contact, Order, Reference};
use crate::restaurant::{Sitting, TableNumber};
use crate::time::{Instant, Span};
use crate::versioned::Versioned;

/// A booking's identity: 128 random bits, so that a link which holds it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BookingId(pub String);

impl BookingId {
    /// The identity made of these random bytes.
    pub fn from_random(bytes: [u8; 16]) -> Self {
        Self(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}

impl fmt::Display for BookingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A booking. It carries its own names and prices, so later edits to the XML do not change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Booking {
    /// Its identity.
    pub id: BookingId,
    /// What the guest quotes.
    pub reference: Reference,
    /// Whether it stands.
    pub status: Status,
    /// When it is for.
    pub sitting: Sitting,
    /// How many are coming.
    pub guests: u32,
    /// The id of the area.
    pub area: String,
    /// The area's name when it was booked.
    pub area_name: String,
    /// The tables, in the order of the XML.
    pub tables: Vec<TableNumber>,
    /// Who it is for.
    pub contact: Contact,
    /// The food.
    pub order: Order,
    /// When it was made.
    pub made: Instant,
}

impl Versioned for Booking {
    const VERSION: u32 = 1;
}

/// Whether a booking stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The table is held.
    Confirmed,
    /// The table is free again.
    Cancelled,
}

/// Tables that are not free for a time. It says nothing of who holds them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hold {
    /// The tables.
    pub tables: Vec<TableNumber>,
    /// The time.
    pub span: Span,
}

impl Booking {
    /// What it keeps from other guests, if it stands.
    pub fn hold(&self) -> Option<Hold> {
        (self.status == Status::Confirmed).then(|| Hold { tables: self.tables.clone(), span: self.sitting.span })
    }

    /// Whether the guest may still change or cancel it.
    pub fn is_open(&self, now: Instant) -> bool {
        self.status == Status::Confirmed && now <= self.sitting.span.start
    }
}
