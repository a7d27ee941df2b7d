//! Moments, and stretches of time.

use serde::{Deserialize, Serialize};

use super::{ClockTime, Date, SECONDS_A_DAY};

/// A moment, in seconds since 1970-01-01T00:00Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Instant(pub i64);

impl Instant {
    /// The moment at which clocks in UTC show this date and time.
    pub fn utc(date: Date, time: ClockTime) -> Self {
        Self(i64::from(date.days_since_1970()) * SECONDS_A_DAY).plus_minutes(time.minutes().into())
    }

    /// This moment, so many minutes later.
    pub fn plus_minutes(self, minutes: i64) -> Self {
        Self(self.0.saturating_add(minutes * 60))
    }

    /// The date and time that clocks in UTC show.
    pub fn in_utc(self) -> (Date, ClockTime) {
        let date = Date::from_days_since_1970(self.0.div_euclid(SECONDS_A_DAY));
        (date, ClockTime::from_minutes((self.0.rem_euclid(SECONDS_A_DAY) / 60) as u32))
    }
}

/// A stretch of time that includes its start and not its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Span {
    /// The first moment inside.
    pub start: Instant,
    /// The first moment after.
    pub end: Instant,
}

impl Span {
    /// Whether any moment lies in both.
    pub fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }

    /// How long it lasts.
    pub fn minutes(self) -> i64 {
        self.end.0.saturating_sub(self.start.0) / 60
    }

    /// Whether the moment lies inside.
    pub fn contains(self, moment: Instant) -> bool {
        (self.start..self.end).contains(&moment)
    }
}
