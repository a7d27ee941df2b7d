//! How a booking stands, and how it came to be.

use serde::{Deserialize, Serialize};

/// Whether a booking stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Status {
    /// The table is held.
    Confirmed,
    /// The table is held until `pay_by`. Paid, the booking is confirmed. Unpaid, it lapses.
    AwaitingPayment,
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
    /// It is not yet a booking, and holds nothing until the host accepts it.
    Requested,
    /// It was requested, and the host said no.
    Declined,
    /// A walk-in in the queue. Its time and tables are what it was told to expect, and it holds nothing.
    Waiting,
    /// It is on the waitlist. It has no tables, and its time is the one that it would like best.
    Waitlisted,
    /// It is on the waitlist, and its tables are held until its guest answers or the time to do so is up.
    Offered,
    /// Its guest or the host took it off the waitlist.
    Withdrawn,
    /// It was on the waitlist until its offer ran out, or its times passed. With `pay_by`, it was not paid in time.
    Lapsed,
}

impl Status {
    /// Whether a booking in this state keeps its tables from others.
    pub fn holds_tables(self) -> bool {
        matches!(self, Self::Confirmed | Self::AwaitingPayment | Self::Arrived | Self::Offered)
    }

    /// Whether it is or was an entry of the waitlist, or lapsed unpaid, and so has not become a booking. Such a one
    /// counts in no total.
    pub fn is_entry(self) -> bool {
        self.is_on_waitlist() || matches!(self, Self::Withdrawn | Self::Lapsed)
    }

    /// Whether it still waits for a table, or has the offer of one.
    pub fn is_on_waitlist(self) -> bool {
        matches!(self, Self::Waitlisted | Self::Offered)
    }

    /// What it becomes when another party turns out to have its tables.
    pub(crate) fn displaced(self) -> Self {
        if self == Self::Offered { Self::Waitlisted } else { Self::Clash }
    }

    /// Whether the party means to come, and has not yet.
    pub fn is_expected(self) -> bool {
        matches!(self, Self::Confirmed | Self::AwaitingPayment | Self::Requested | Self::Offered)
    }
}

/// How a booking came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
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
