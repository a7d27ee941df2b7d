//! The third example restaurant, whose garden keeps places in its Stube. In July its clocks are two hours ahead of UTC.

use base::time::Instant;
use booking::{AnyTable, Request};
use restaurant::{Menu, Restaurant, Venue};
use weather::{Block, Reading, Weather};

use super::{request, tables, zones};

pub const RESTAURANT: &str = include_str!("../../examples/gasthaus/restaurant.xml");
pub const MENU: &str = include_str!("../../examples/gasthaus/menu.xml");
pub const SATURDAY: &str = "2027-07-10";
pub const TEN_DAYS_BEFORE: &str = "2027-06-30T10:00";
/// When a sitting at 19:00 on that Saturday is decided.
pub const THREE_O_CLOCK: &str = "2027-07-10T13:00";

pub fn inn() -> Venue {
    inn_with(&[])
}

/// With each `(from, to)` replaced once in its `restaurant.xml`.
pub fn inn_with(edits: &[(&str, &str)]) -> Venue {
    assert!(edits.iter().all(|(from, _)| RESTAURANT.contains(from)));
    let file = edits.iter().fold(RESTAURANT.to_owned(), |file, (from, to)| file.replacen(from, to, 1));
    let restaurant = Restaurant::read(file.as_bytes(), zones).unwrap();
    Venue { menu: Menu::read_for(MENU.as_bytes(), &restaurant).unwrap(), restaurant }
}

/// A party on Saturday, at any table of an area. Each number is another visitor.
pub fn party(number: u128, guests: u32, time: &str, area: &str) -> Request {
    let (phone, email) = (format!("0761 555{number:04}"), format!("guest{number}@example.org"));
    let any_table = Some(AnyTable::within(Some(area)));
    Request { guests, phone, email, tables: Vec::new(), any_table, ..request(SATURDAY, time, 0) }
}

/// The same at tables that it has picked.
pub fn party_at(number: u128, guests: u32, time: &str, numbers: &[u32]) -> Request {
    Request { tables: tables(numbers), any_table: None, ..party(number, guests, time, "") }
}

/// A warm day from a moment on, which is dry or wet throughout.
pub fn warm_day(from: Instant, is_wet: bool) -> Weather {
    let reading = |hours: i64| Reading {
        at: from.plus_minutes(60 * hours),
        celsius: Some(24.0),
        wet: Some(is_wet),
        severe: None,
        snow: false,
    };
    let forecast = (0..=24).map(|hours| Block { hours: 1, reading: reading(hours) }).collect();
    Weather { asked: Some(from), current: Some(reading(0)), forecast, ..Weather::default() }
}
