//! Where a party is in its evening.

use std::fmt;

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
    /// The clock does not matter to it, and this is its name.
    Other(&'static str),
}

impl Stage {
    /// A booking's, at a moment.
    pub fn of(booking: &Booking, now: Instant) -> Self {
        let since = |start| Span { start, end: now }.minutes();
        let Span { start, end } = booking.sitting.span;
        match (booking.source, booking.status) {
            (Source::Block, Status::Confirmed) => Self::Blocked,
            (Source::Block, Status::Cancelled) => Self::Other("Lifted"),
            (_, Status::Confirmed) if since(start) >= LATE_MINUTES => Self::Late(since(start)),
            (_, Status::Confirmed) if start <= now.plus_minutes(DUE_MINUTES) => Self::Due,
            (_, Status::Confirmed) => Self::Expected,
            (_, Status::Waiting) => Self::Waiting(since(booking.made).max(0)),
            (_, Status::Arrived) if since(end) > 0 => Self::Overstaying(since(end)),
            (_, Status::Arrived) => Self::Seated,
            (_, Status::Left) => Self::Done,
            _ => Self::Other(booking.status_in_words()),
        }
    }

    /// Its name, without any minutes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Expected => "Confirmed",
            Self::Due => "Due",
            Self::Late(_) => "Late",
            Self::Waiting(_) => "Waiting",
            Self::Seated => "Seated",
            Self::Overstaying(_) => "Overstaying",
            Self::Done => "Done",
            Self::Blocked => "Blocked",
            Self::Other(name) => name,
        }
    }
}

/// `Late 25 min`. On a day that is past, the count says nothing, and is left out.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Late(minutes) | Self::Waiting(minutes) | Self::Overstaying(minutes) if minutes < 12 * 60 => {
                write!(f, "{} {}", self.name(), minutes_in_words(minutes))
            }
            _ => f.write_str(self.name()),
        }
    }
}

/// `45 min`, `2 h` or `1 h 30 min`.
pub fn minutes_in_words(minutes: i64) -> String {
    match (minutes / 60, minutes % 60) {
        (0, rest) => format!("{rest} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, rest) => format!("{hours} h {rest} min"),
    }
}
