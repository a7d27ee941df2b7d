//! A day of the calendar.

use std::fmt;

use jiff::{SignedDuration, civil};

use super::{SECONDS_A_DAY, stored_as_text};

/// The days of the week as files name them, in the order of [`Date::weekday`].
pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const EPOCH: civil::Date = civil::Date::constant(1970, 1, 1);

/// A day of the calendar, written `2027-01-15`. Its other forms are in the reader's language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, format = Date))]
pub struct Date(pub(super) civil::Date);

impl Date {
    /// The date so many days after 1 January 1970.
    pub fn from_days_since_1970(days: i64) -> Self {
        Self(EPOCH).plus_days(days)
    }

    /// Days since 1 January 1970.
    pub fn days_since_1970(self) -> i32 {
        (self.0.duration_since(EPOCH).as_secs() / SECONDS_A_DAY) as i32
    }

    /// The date so many days later, stopping at the ends of the calendar.
    pub fn plus_days(self, days: i64) -> Self {
        Self(self.0.saturating_add(SignedDuration::from_secs(days.saturating_mul(SECONDS_A_DAY))))
    }

    /// The day of the week, with Monday as 0.
    pub fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// Some date that falls on a day of the week, with Monday as 0.
    pub fn on_weekday(weekday: usize) -> Self {
        Self::from_days_since_1970(4 + weekday as i64)
    }

    /// Its month, from 1.
    pub fn month(self) -> u8 {
        self.0.month().unsigned_abs()
    }

    /// Its year.
    pub fn year(self) -> i16 {
        self.0.year()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> i64 {
        self.0.day().into()
    }

    /// The first day of its month.
    pub fn first_of_month(self) -> Self {
        Self(self.0.first_of_month())
    }

    /// The last day of its month.
    pub fn last_of_month(self) -> Self {
        Self(self.0.last_of_month())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Date);
