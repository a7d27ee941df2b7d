//! The hours at which the house writes to guests unasked.

use base::time::{ClockTime, Instant, Zone};

/// It writes from this, and until that, in minutes on the restaurant's clocks.
const MORNING: u32 = 8 * 60;
const NIGHT: u32 = 21 * 60;
/// When it writes what would otherwise fall in the night ahead.
const EVENING: u32 = 20 * 60;
/// A message in the morning must leave its reader this long.
const SHORTEST_NOTICE_MINUTES: i64 = 60;

/// A moment, or if that is in the night, the morning after.
pub fn next_daytime(moment: Instant, zone: &Zone) -> Instant {
    let (date, time) = zone.local(moment);
    let date = match time.minutes() {
        ..MORNING => date,
        NIGHT.. => date.plus_days(1),
        _ => return moment,
    };
    zone.instant(date, ClockTime::from_minutes(MORNING)).unwrap_or(moment)
}

/// A moment, unless it is in the night and the morning would be too late for something. It is then the evening before.
pub(crate) fn in_time_for(moment: Instant, deadline: Instant, zone: &Zone) -> Instant {
    let morning = next_daytime(moment, zone);
    if morning == moment || morning.plus_minutes(SHORTEST_NOTICE_MINUTES) <= deadline {
        moment
    } else {
        evening_before(morning, zone)
    }
}

/// A moment before midnight moves back to the evening. One after it moves on to the morning, if that leaves time.
pub(crate) fn by_day(moment: Instant, deadline: Instant, zone: &Zone) -> Instant {
    match zone.local(moment).1.minutes() {
        NIGHT.. => evening_before(next_daytime(moment, zone), zone),
        _ => next_daytime(in_time_for(moment, deadline, zone), zone),
    }
}

fn evening_before(morning: Instant, zone: &Zone) -> Instant {
    zone.instant(zone.local(morning).0.plus_days(-1), ClockTime::from_minutes(EVENING)).unwrap_or(morning)
}
