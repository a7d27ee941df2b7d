//! What a clock on the wall shows.

use std::fmt;
use std::str::FromStr;

use super::{digits, stored_as_text};
use crate::t;
use crate::text::ascii_digits;

/// A time of day to the minute, written `18:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, example = "18:00"))]
pub struct ClockTime(u16);

impl ClockTime {
    /// Minutes from one midnight to the next.
    pub const DAY: u32 = 24 * 60;

    /// The time so many minutes after a midnight.
    pub fn from_minutes(minutes: u32) -> Self {
        Self((minutes % Self::DAY) as u16)
    }

    /// Minutes since midnight.
    pub fn minutes(self) -> u32 {
        self.0.into()
    }
}

impl FromStr for ClockTime {
    type Err = String;

    /// Reads `18:00`, `9:30` and `18:00:00`. `24:00` is midnight.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = ascii_digits(text);
        let parse = || {
            let (hour, rest) = text.split_once(':')?;
            let (hour, minute) = (digits(hour, 1..=2)?, digits(rest.strip_suffix(":00").unwrap_or(rest), 2..=2)?);
            let minutes = u32::from(hour * 60 + minute);
            (minute < 60 && minutes <= Self::DAY).then(|| Self::from_minutes(minutes))
        };
        parse().ok_or_else(|| t!("a time on the 24-hour clock, like 18:30").into())
    }
}

impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

stored_as_text!(ClockTime);
