//! The restaurant's time zone.

use super::{ClockTime, Date, Instant};

/// A zone database: the named zone's offset from UTC in seconds at a moment, if it knows the name.
///
/// The browser answers from `Intl`, and native code from jiff's bundled database.
pub type ZoneRules = fn(name: &str, at: Instant) -> Option<i32>;

/// The zone database that is built into the native tool.
#[cfg(not(target_arch = "wasm32"))]
pub fn bundled_zones(name: &str, at: Instant) -> Option<i32> {
    let zone = jiff::tz::db().get(name).ok()?;
    Some(zone.to_offset(jiff::Timestamp::from_second(at.0).ok()?).seconds())
}

/// A named time zone, such as `Pacific/Auckland`.
#[derive(Clone, Debug)]
pub struct Zone {
    name: String,
    rules: ZoneRules,
}

impl Zone {
    /// The zone of this name, if the database knows it.
    pub fn new(name: &str, rules: ZoneRules) -> Option<Self> {
        rules(name, Instant(0)).map(|_| Self { name: name.into(), rules })
    }

    /// The zone's IANA name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The date and time that clocks here show at a moment.
    pub fn local(&self, at: Instant) -> (Date, ClockTime) {
        Instant(at.0.saturating_add(self.offset(at))).in_utc()
    }

    /// The first moment at which clocks here show this, or `None` if they skip it.
    pub fn instant(&self, date: Date, time: ClockTime) -> Option<Instant> {
        let wall = Instant::utc(date, time);
        // If the clocks change nearby, the offsets a day before and after are the two candidates.
        [-1, 1].into_iter().find_map(|days| {
            let offset = self.offset(wall.plus_minutes(days * i64::from(ClockTime::DAY)));
            Some(Instant(wall.0 - offset)).filter(|&moment| self.offset(moment) == offset)
        })
    }

    /// Seconds ahead of UTC at a moment.
    pub fn offset(&self, at: Instant) -> i64 {
        (self.rules)(&self.name, at).unwrap_or(0).into()
    }
}

impl PartialEq for Zone {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
