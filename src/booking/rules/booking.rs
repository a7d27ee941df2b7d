//! A booking as it is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Contact, Order, Reference, tables_in_words};
use crate::restaurant::{Sitting, TableNumber};
use crate::text::count;
use crate::time::{Instant, Span, Zone};
use crate::versioned::Versioned;

/// A booking's identity: 128 random bits, so that a link which holds it cannot be guessed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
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

/// A booking, all of which its guest may see. It carries its own names and prices, so edits to the XML leave it as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Booking {
    /// Its identity.
    pub id: BookingId,
    /// What the guest quotes.
    pub reference: Reference,
    /// Whether it stands.
    pub status: Status,
    /// How it came to be.
    pub source: Source,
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
    /// How many times it has been changed since.
    pub revision: u32,
}

impl Versioned for Booking {
    const VERSION: u32 = 1;
}

/// Whether a booking stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub enum Status {
    /// The table is held.
    Confirmed,
    /// The party is at the table.
    Arrived,
    /// The party has gone, and the table is free again.
    Left,
    /// The party did not come.
    NoShow,
    /// It was called off.
    Cancelled,
    /// Another party has its table, after a restore or a change of zone. It holds none until the host moves it.
    Clash,
}

impl Status {
    /// Whether a booking in this state keeps its tables from others.
    pub fn holds_tables(self) -> bool {
        matches!(self, Self::Confirmed | Self::Arrived)
    }

    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Confirmed => "Confirmed",
            Self::Arrived => "Arrived",
            Self::Left => "Left",
            Self::NoShow => "No-show",
            Self::Cancelled => "Cancelled",
            Self::Clash => "Needs a table",
        }
    }
}

/// How a booking came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub enum Source {
    /// The guest made it.
    Online,
    /// The host took it over the phone.
    Phone,
    /// The host seated someone who had not booked.
    WalkIn,
    /// The host keeps the tables empty. It has no guests, and its name is the reason.
    Block,
}

impl Source {
    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Online => "Online",
            Self::Phone => "Phone booking",
            Self::WalkIn => "Walk-in",
            Self::Block => "Block",
        }
    }
}

/// Tables that are not free for a time. It says nothing of who holds them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Hold {
    /// The tables.
    pub tables: Vec<TableNumber>,
    /// The time.
    pub span: Span,
    /// How many arrive at its start.
    pub guests: u32,
}

impl Hold {
    /// A table that both want at one moment.
    pub(crate) fn clash(&self, other: &Self) -> Option<TableNumber> {
        self.tables.iter().copied().find(|table| self.span.overlaps(other.span) && other.tables.contains(table))
    }
}

impl Booking {
    /// What it keeps from other guests, if it stands.
    pub fn hold(&self) -> Option<Hold> {
        let hold = || Hold { tables: self.tables.clone(), span: self.sitting.span, guests: self.guests };
        self.status.holds_tables().then(hold)
    }

    /// The next revision, with another status.
    pub fn marked(&self, status: Status) -> Self {
        Self { status, revision: self.revision.saturating_add(1), ..self.clone() }
    }

    /// The booking at the time that its guest was told, should the restaurant's zone have changed since.
    pub(crate) fn aligned(self, zone: &Zone) -> Self {
        Self { sitting: self.sitting.aligned(zone), ..self }
    }

    /// `table 4 for 2 people on Friday 15 January, 18:00 until 20:00`.
    pub(crate) fn seating_in_words(&self, zone: &Zone) -> String {
        let tables = tables_in_words(&self.tables).to_ascii_lowercase();
        let party = if self.guests > 0 {
            format!(" for {}", count(self.guests as usize, "person", "people"))
        } else {
            String::new()
        };
        format!("{tables}{party} on {} until {}", self.sitting.in_words(zone), zone.local(self.sitting.span.end).1)
    }

    /// Whether the party is at just these tables, in any order.
    pub(crate) fn is_at(&self, tables: &[TableNumber]) -> bool {
        tables.len() == self.tables.len() && self.tables.iter().all(|table| tables.contains(table))
    }

    /// Whether the guest may still change or cancel it.
    pub fn is_open(&self, now: Instant) -> bool {
        self.status == Status::Confirmed && now <= self.sitting.span.start
    }
}
