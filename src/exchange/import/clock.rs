//! Times of day and lengths, as people and spreadsheets write them.

use base::text::ascii_digits;
use base::time::{ClockTime, Date, Instant, Zone};

const NOON: u32 = 12 * 60;

/// A time as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub time: ClockTime,
    /// Whether it is like `7:30`, which many people write for the evening.
    pub lacks_half: bool,
    /// The minutes by which its clock is ahead of UTC, if it says.
    pub offset: Option<i64>,
}

impl Clock {
    fn at(minutes: u32) -> Self {
        Self { time: ClockTime::from_minutes(minutes), lacks_half: false, offset: None }
    }

    /// A spreadsheet keeps a time as a fraction of the day.
    pub fn of_fraction(fraction: f64) -> Self {
        Self::at((fraction * f64::from(ClockTime::DAY)).round() as u32)
    }

    /// The time on a clock that is so many minutes ahead of UTC, if it does not say itself.
    pub fn or_offset(self, offset: Option<i64>) -> Self {
        let offset = self.offset.or(offset);
        Self { offset, lacks_half: self.lacks_half && offset.is_none(), ..self }
    }

    /// The same figures after noon, if that could be meant.
    pub fn after_noon(self) -> Option<ClockTime> {
        self.lacks_half.then(|| ClockTime::from_minutes(self.time.minutes() + NOON))
    }

    /// The moment that it names on a date.
    pub fn on(self, date: Date, zone: &Zone) -> Option<Instant> {
        match self.offset {
            Some(minutes) => Some(Instant::utc(date, self.time).plus_minutes(-minutes)),
            None => zone.instant(date, self.time),
        }
    }
}

/// In lower case, with ASCII digits and no spaces.
fn squeezed(text: &str) -> String {
    ascii_digits(text).to_lowercase().replace(char::is_whitespace, "")
}

/// Reads `19:30`, `19:30:00`, `7.30 p.m.`, `7pm`, `19h30`, `1930`, `noon` and a spreadsheet's `0.8125`.
pub fn read(text: &str) -> Option<Clock> {
    let text = squeezed(text).replace(".m.", "m").replace(".m", "m");
    match text.as_str() {
        "noon" | "12noon" | "midday" => return Some(Clock::at(NOON)),
        "midnight" => return Some(Clock::at(0)),
        _ => {}
    }
    // `0.30` is half past midnight, and `0.75` is six in the evening.
    if let Some(decimals) = text.strip_prefix("0.").or(text.strip_prefix("0,"))
        && decimals.bytes().all(|byte| byte.is_ascii_digit())
        && (decimals.len() != 2 || decimals >= "50")
    {
        return format!("0.{decimals}").parse().ok().map(Clock::of_fraction);
    }
    let (figures, suffix) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let (hour, minute) = hour_and_minute(figures)?;
    let minutes = hour * 60 + minute;
    match (suffix, hour) {
        ("am" | "a", 0..=12) => Some(Clock::at(minutes % NOON)),
        ("pm" | "p", 1..=23) => Some(Clock::at(minutes % NOON + NOON)),
        ("", 1..=11) => Some(Clock { lacks_half: !figures.starts_with('0'), ..Clock::at(minutes) }),
        ("" | "h" | "hrs" | "uhr", _) => (minutes <= ClockTime::DAY).then(|| Clock::at(minutes)),
        _ => None,
    }
}

fn hour_and_minute(figures: &str) -> Option<(u32, u32)> {
    let parts: Vec<_> = figures.split([':', '.', 'h']).collect();
    if !parts.iter().all(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (hour, minute) = match parts[..] {
        [hour] if hour.len() <= 2 => (hour, "00"),
        [both] => both.split_at(both.len() - 2),
        [hour, minute] => (hour, minute),
        [hour, minute, second] | [hour, minute, second, _] if second.len() == 2 => (hour, minute),
        _ => return None,
    };
    if hour.len() > 2 || minute.len() != 2 || minute >= "60" {
        return None;
    }
    hour.parse().ok().zip(minute.parse().ok())
}

/// Reads a time that follows a date, and so may end in `Z` or `+01:00`.
pub fn read_with_offset(text: &str) -> Option<Clock> {
    let text = squeezed(text);
    let (time, offset) = if let Some(time) = ["z", "utc", "gmt"].iter().find_map(|zone| text.strip_suffix(zone)) {
        (time, 0)
    } else if let Some(place) = text.rfind(['+', '-']) {
        let (hours, minutes) = hour_and_minute(&text[place + 1..]).filter(|&(hours, _)| hours <= 14)?;
        let sign = if text[place..].starts_with('-') { -1 } else { 1 };
        (&text[..place], sign * i64::from(hours * 60 + minutes))
    } else {
        return read(&text);
    };
    Some(Clock { offset: Some(offset), lacks_half: false, ..read(time)? })
}

/// The minutes by which the times under a heading such as `Time (UTC)` or `Date GMT+1` are ahead of UTC.
pub fn offset_in_heading(heading: &str) -> Option<i64> {
    let heading = squeezed(heading);
    let (_, rest) = heading.split_once("utc").or_else(|| heading.split_once("gmt"))?;
    read_with_offset(&format!("12:00{}", rest.trim_end_matches([')', ']']))).map(|clock| clock.offset.unwrap_or(0))
}

/// Reads `19:00-21:00` and `7 to 9pm`.
pub fn read_range(text: &str) -> Option<(Clock, Clock)> {
    let (from, until) = text.split_once(['-', '–']).or_else(|| text.split_once(" to "))?;
    read(from).zip(read(until))
}

/// The minutes in `90`, `90 min`, `1:30`, `1h30`, `2 hours` or `1.5`.
pub fn read_length(text: &str) -> Option<i64> {
    const MOST_HOURS: f64 = 12.0;
    let text = squeezed(text).replace(',', ".");
    let (figures, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    if figures.contains([':', 'h']) {
        return hour_and_minute(figures).map(|(hours, minutes)| (hours * 60 + minutes).into());
    }
    let number: f64 = figures.parse().ok()?;
    match unit.chars().next() {
        Some('h') => Some((number * 60.0) as i64),
        None if number <= MOST_HOURS => Some((number * 60.0) as i64),
        Some('m') | None => Some(number as i64),
        Some(_) => None,
    }
}
