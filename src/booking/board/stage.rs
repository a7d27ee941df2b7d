//! Where a party is in its evening.

use base::time::{Instant, Span};

use crate::{Booking, Source, Status};

/// A party is due from this long before its start.
const DUE_MINUTES: i64 = 30;
/// It is late from this long after it.
const LATE_MINUTES: i64 = 10;

/// A booking's status, seen by the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Its start is some way off.
    Expected,
    /// It should come about now.
    Due,
    /// It should have come so many minutes ago.
    Late(i64),
    /// It has been in the queue for so many minutes.
    Waiting(i64),
    /// It is at its table.
    Seated,
    /// It should have left so many minutes ago.
    Overstaying(i64),
    /// It has left.
    Done,
    /// It is a block that stands.
    Blocked,
    /// It is a block that no longer does.
    Lifted,
    /// Its guest cancelled it when it was too late to change it.
    CancelledLate,
    /// It lapsed because it was not paid in time.
    Unpaid,
    /// The clock does not matter to it, and this is its status.
    Other(Status),
}

impl Stage {
    /// A booking's, at a moment.
    pub fn of(booking: &Booking, now: Instant) -> Self {
        let since = |start| Span { start, end: now }.minutes();
        let Span { start, end } = booking.sitting.span;
        match (booking.source, booking.status) {
            (Source::Block, Status::Confirmed) => Self::Blocked,
            (Source::Block, Status::Cancelled) => Self::Lifted,
            (_, Status::Confirmed) if since(start) >= LATE_MINUTES => Self::Late(since(start)),
            (_, Status::Confirmed) if start <= now.plus_minutes(DUE_MINUTES) => Self::Due,
            (_, Status::Confirmed) => Self::Expected,
            (_, Status::Waiting) => Self::Waiting(since(booking.made).max(0)),
            (_, Status::Arrived) if since(end) > 0 => Self::Overstaying(since(end)),
            (_, Status::Arrived) => Self::Seated,
            (_, Status::Left) => Self::Done,
            _ if booking.is_unpaid() => Self::Unpaid,
            _ if booking.cancelled_late => Self::CancelledLate,
            (_, status) => Self::Other(status),
        }
    }
}
