//! What a clock on the wall shows.

use std::fmt;

use super::stored_as_text;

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

impl fmt::Display for ClockTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}

stored_as_text!(ClockTime);
