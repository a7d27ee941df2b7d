//! Seeded evenings: their weather, what was forecast, and who asks for a table.

use base::time::{Date, Instant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use restaurant::Venue;
use weather::Weather;

use crate::support::inn::warm_day;

const DECIDE_MINUTES: i64 = 4 * 60;
const DAY_MINUTES: i64 = 24 * 60;
const WET_EVENINGS: f64 = 0.3;
/// How often the forecast is wrong on the day, and on each of the days before it. It reaches no further.
const ERRORS: [f64; 5] = [0.1, 0.15, 0.2, 0.25, 0.3];
const SIZES: [u32; 10] = [2, 2, 2, 2, 2, 3, 4, 4, 5, 6];
const TIMES: [&str; 6] = ["18:00", "18:30", "19:00", "19:00", "19:30", "20:00"];
const DAYS_AHEAD: [i64; 10] = [0, 0, 1, 2, 3, 5, 7, 10, 14, 21];
/// Half want the garden, and half of those would sit inside rather than go elsewhere.
const AREAS: [&[&str]; 4] = [&["stube"], &["stube"], &["garten"], &["garten", "stube"]];

pub struct Wish {
    pub asked: Instant,
    pub guests: u32,
    pub time: &'static str,
    /// Whether, if it is refused, it takes a table that is freed on the day.
    pub waits: bool,
    /// In the order in which the party tries them.
    pub areas: &'static [&'static str],
}

pub struct Evening {
    pub date: Date,
    pub first_start: Instant,
    pub last_start: Instant,
    pub is_wet: bool,
    is_forecast_wet: [bool; ERRORS.len()],
    /// In the order in which they are made.
    pub wishes: Vec<Wish>,
}

impl Evening {
    /// When the weather of its last sitting is decided, and with that of all.
    pub fn decided(&self) -> Instant {
        self.last_start.plus_minutes(-DECIDE_MINUTES)
    }

    pub fn weather(&self, is_wet: bool) -> Weather {
        warm_day(self.first_start.plus_minutes(-6 * 60), is_wet)
    }

    fn said_at(&self, now: Instant) -> Option<bool> {
        self.is_forecast_wet.get(usize::try_from((self.last_start.0 - now.0) / 60 / DAY_MINUTES).ok()?).copied()
    }

    pub fn is_forecast_wet(&self, now: Instant) -> bool {
        self.said_at(now) == Some(true)
    }

    pub fn forecast(&self, now: Instant) -> Weather {
        self.said_at(now).map(|is_wet| self.weather(is_wet)).unwrap_or_default()
    }
}

/// Each evening on which the inn is open from June to August. The weather is the same for any number of parties.
pub fn draw(venue: &Venue, parties: usize) -> Vec<Evening> {
    let [mut sky, mut people] = [2027, 2028].map(Xoshiro256PlusPlus::seed_from_u64);
    let (zone, wednesday) = (&venue.restaurant.hours.zone, "2027-06-02".parse::<Date>().unwrap());
    let evening = |days: i64| {
        let date = wednesday.plus_days(days);
        let [first_start, last_start] =
            ["18:00", "20:00"].map(|time| zone.instant(date, time.parse().unwrap()).unwrap());
        let is_wet = sky.random_bool(WET_EVENINGS);
        // A forecast that has come right stays right.
        let luck: f64 = sky.random();
        let wish = |_| Wish {
            asked: first_start
                .plus_minutes(-DAY_MINUTES * DAYS_AHEAD.choose(&mut people).unwrap() - people.random_range(30..360)),
            guests: *SIZES.choose(&mut people).unwrap(),
            time: TIMES.choose(&mut people).unwrap(),
            waits: people.random_bool(0.5),
            areas: AREAS.choose(&mut people).unwrap(),
        };
        let mut wishes: Vec<_> = (0..parties).map(wish).collect();
        wishes.sort_by_key(|wish| wish.asked);
        Evening {
            date,
            first_start,
            last_start,
            is_wet,
            is_forecast_wet: ERRORS.map(|error| is_wet != (luck < error)),
            wishes,
        }
    };
    (0..91).filter(|days| days % 7 < 5).map(evening).collect()
}
