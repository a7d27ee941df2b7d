//! Dates, times, lists and numbers in the reader's forms.
//!
//! Browsers and the service have different releases of CLDR. What those disagree on is evened out here, so that a page
//! and its mail agree.

use super::locale::in_force;
use super::style::Joint;
use super::{DateStyle, Lang, cldr};
use crate::time::{ClockTime, Date};

/// Every locale is asked for Latin digits.
fn is_digit(sign: char) -> bool {
    sign.is_ascii_digit()
}

impl Date {
    /// `Friday`.
    pub fn weekday_name(self) -> String {
        date(self, DateStyle::Weekday)
    }

    /// `Fri`.
    pub fn short_weekday(self) -> String {
        date(self, DateStyle::ShortWeekday)
    }

    /// `15 Jan`.
    pub fn short(self) -> String {
        date(self, DateStyle::Short)
    }

    /// `Fri 15 Jan`.
    pub fn short_with_weekday(self) -> String {
        date(self, DateStyle::ShortWithWeekday)
    }

    /// `15 Jan 2027`.
    pub fn short_with_year(self) -> String {
        date(self, DateStyle::ShortWithYear)
    }

    /// `Friday 15 January`.
    pub fn long(self) -> String {
        date(self, DateStyle::Long)
    }

    /// `Friday 15 January 2027`.
    pub fn full(self) -> String {
        date(self, DateStyle::Full)
    }

    /// `January 2027`.
    pub fn month_and_year(self) -> String {
        date(self, DateStyle::MonthAndYear)
    }
}

fn date(date: Date, style: DateStyle) -> String {
    let lang = &in_force().words;
    let written = cldr::date(lang, date, style).unwrap_or_else(|| date.to_string());
    // Releases differ on the comma in "Friday, 15 January".
    match written.split_once(", ") {
        Some((weekday, rest)) if lang.code() == "en" && !weekday.contains(' ') && rest.starts_with(is_digit) => {
            format!("{weekday} {}", rest.replace(',', ""))
        }
        _ => written,
    }
}

impl ClockTime {
    /// As the reader writes it: `19:00`, or `7:00 PM`. `Display` is for files, links and fields.
    pub fn shown(self) -> String {
        time(self)
    }
}

fn time(time: ClockTime) -> String {
    let choices = in_force();
    // Releases differ on the space in "7:00 PM", and a narrow one halves what a text message holds.
    let written = cldr::time(&choices.words, time, Some(choices.clock));
    written.map_or_else(|| time.to_string(), |written| written.replace(['\u{202F}', '\u{A0}'], " "))
}

/// An amount, from its whole part and the digits of its fraction, which may be none.
pub(crate) fn money(whole: u64, fraction: &str, symbol: &str) -> String {
    let dollars = cldr::dollars(&in_force().figures, whole).unwrap_or_else(|| format!("${whole}.00"));
    let (before, after) = dollars.rsplit_once("00").unwrap_or((&dollars, ""));
    let before = if fraction.is_empty() { before.trim_end_matches(|sign| !is_digit(sign)) } else { before };
    // A symbol such as "CHF " brings the space that parts it from a digit.
    let touches_digits = before.strip_prefix('$').is_some_and(|rest| rest.starts_with(is_digit));
    format!("{before}{fraction}{after}").replace('$', if touches_digits { symbol } else { symbol.trim() })
}

/// A number with at most so many decimals: `1,250.5`, or `1.250,5`.
pub fn number(value: f64, decimals: u8) -> String {
    cldr::number(&in_force().figures, value, decimals).unwrap_or_default()
}

/// `a, b and c`.
pub fn and_list(items: &[String]) -> String {
    list(items, Joint::And)
}

/// `a, b or c`.
pub fn or_list(items: &[String]) -> String {
    list(items, Joint::Or)
}

fn list(items: &[String], joint: Joint) -> String {
    let joined = (items.len() > 1).then(|| cldr::list(&in_force().words, items, joint));
    joined.flatten().unwrap_or_else(|| items.join(", "))
}

/// What a language is called in another, or in itself: `Französisch`, `français`.
pub fn name_of(lang: &Lang, reader: &Lang) -> String {
    cldr::name_of(lang, reader).unwrap_or_else(|| lang.to_string())
}

/// The day on which the reader's week starts, with Monday as 0.
pub fn first_weekday() -> usize {
    cldr::first_weekday(&in_force().figures).unwrap_or_default()
}
