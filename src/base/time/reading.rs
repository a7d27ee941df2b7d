//! Dates and times of day as files and addresses write them.

use std::str::FromStr;

use jiff::civil;

use super::{ClockTime, Date};
use crate::t;
use crate::text::ascii_digits;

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

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = ascii_digits(text);
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let year = digits(year, 4..=4)?;
            let month = digits(month, 1..=2)?;
            let day = digits(day, 1..=2)?;
            civil::Date::new(year as i16, month as i8, day as i8).ok()
        };
        parse().map(Self).ok_or_else(|| t!("a real date, written year first, like 2027-01-15").into())
    }
}

/// Parses a run of plain digits: no sign, no space.
fn digits(text: &str, lengths: std::ops::RangeInclusive<usize>) -> Option<u16> {
    let plain = lengths.contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| plain)
}
