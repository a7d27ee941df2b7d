//! A week or a month.

use base::time::Date;

/// The days that a report covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    /// Seven days, from this one.
    Week(Date),
    /// The month of the calendar that this day is in.
    Month(Date),
}

impl Period {
    /// The week that a date is in, where weeks start on this weekday, with Monday as 0.
    pub fn week_of(date: Date, first_weekday: usize) -> Self {
        Self::Week(date.plus_days(-(date.weekday() as i64 - first_weekday as i64).rem_euclid(7)))
    }

    /// Its first day.
    pub fn first(self) -> Date {
        match self {
            Self::Week(date) => date,
            Self::Month(date) => date.first_of_month(),
        }
    }

    /// Its last day.
    pub fn last(self) -> Date {
        match self {
            Self::Week(_) => self.first().plus_days(6),
            Self::Month(date) => date.last_of_month(),
        }
    }

    /// Its days, in order.
    pub fn days(self) -> impl Iterator<Item = Date> {
        let later_days = self.last().days_since_1970() - self.first().days_since_1970();
        (0..=later_days).map(move |days| self.first().plus_days(days.into()))
    }
}
