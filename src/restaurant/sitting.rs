//! When a party comes: as it was told, and as a stretch of real time.

use std::ops::RangeInclusive;

use base::t;
use base::time::{ClockTime, Date, Instant, Span, Zone};
use serde::{Deserialize, Serialize};

const SECONDS_A_DAY: i64 = 86_400;
/// Every zone's offset from UTC, in seconds.
const OFFSETS: RangeInclusive<i64> = -12 * 3600..=14 * 3600;

/// One party's stay at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Sitting {
    /// The day whose service it belongs to. A sitting at 00:30 may belong to the evening before.
    pub date: Date,
    /// When it starts, on the restaurant's clocks.
    pub time: ClockTime,
    /// When it really starts and ends.
    pub span: Span,
}

impl Sitting {
    /// The same start, with another length.
    pub fn lasting(self, minutes: i64) -> Self {
        Self { span: Span { start: self.span.start, end: self.span.start.plus_minutes(minutes) }, ..self }
    }

    /// The sitting at the time that the guest was told, on this zone's clocks. It is another only if the restaurant's
    /// zone, or that zone's rules, have changed since it was booked.
    pub fn aligned(self, zone: &Zone) -> Self {
        let start = zone.instant(self.calendar_date(zone), self.time).unwrap_or(self.span.start);
        Self { span: Span { start, end: start.plus_minutes(self.span.minutes()) }, ..self }
    }

    /// `18:00`, or `00:30 (the early hours of Saturday)`.
    pub fn time_in_words(self, zone: &Zone) -> String {
        match self.calendar_date(zone) {
            day if day == self.date => self.time.shown(),
            day => t!("{time} (the early hours of {weekday})", time = self.time, weekday = day.weekday_name()),
        }
    }

    /// `Friday 15 January, 18:00`.
    pub fn in_words(self, zone: &Zone) -> String {
        format!("{}, {}", self.date.long(), self.time_in_words(zone))
    }

    /// The date on which it starts, which is the next one after midnight.
    ///
    /// Each of the two dates implies an offset for the zone that it was booked in. Beside the date line both can be
    /// real ones, and the nearer to the present zone's is taken.
    pub fn calendar_date(self, zone: &Zone) -> Date {
        let if_same_day = Instant::utc(self.date, self.time).0.saturating_sub(self.span.start.0);
        let is_next_day =
            match (OFFSETS.contains(&if_same_day), OFFSETS.contains(&if_same_day.saturating_add(SECONDS_A_DAY))) {
                (true, true) => zone.offset(self.span.start) - if_same_day > SECONDS_A_DAY / 2,
                (_, is_possible) => is_possible,
            };
        self.date.plus_days(is_next_day.into())
    }
}
