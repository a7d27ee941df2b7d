//! The floors that are measured, and which of their places a party may have.

use std::ops::RangeInclusive;

use base::time::{Instant, Span};
use restaurant::{Restaurant, TableNumber};
use seating::Place;

/// The bookable tables and joins of a restaurant.
#[derive(Default)]
pub struct Floor {
    pub places: Vec<Place>,
    /// The parties that each place takes.
    guests: Vec<RangeInclusive<u32>>,
}

/// A stretch of service. Times are minutes after midnight.
pub struct Shift {
    pub starts: Vec<i64>,
    minutes: i64,
    minutes_from_five_guests: i64,
}

impl Floor {
    /// Hoa Hari's two rooms.
    pub fn sample() -> Self {
        Self::read(include_bytes!("../../xml/restaurant.xml"))
    }

    /// The trattoria's dining room.
    pub fn trattoria() -> Self {
        Self::read(include_bytes!("../../examples/trattoria/restaurant.xml"))
    }

    /// The places that the house may choose for a party that asks for no area.
    #[expect(clippy::expect_used, reason = "a mistake in the project's own file should stop the bench")]
    fn read(xml: &[u8]) -> Self {
        // The floor is the same in any time zone.
        let restaurant = Restaurant::read(xml, |_, _| Some(0)).expect("a valid restaurant");
        let mut floor = Self::default();
        for area in restaurant.areas.iter().filter(|area| !area.outside && !area.by_request) {
            let tables = area.tables.iter().map(|table| (vec![table.number], table.min_guests..=table.seats));
            let joins = area.joins.iter().map(|join| (join.tables.clone(), join.min_guests..=join.seats));
            for (tables, guests) in tables.chain(joins) {
                if !area.tables.iter().any(|table| table.taken && tables.contains(&table.number)) {
                    floor.places.push(Place { tables, seats: *guests.end() });
                    floor.guests.push(guests);
                }
            }
        }
        floor
    }

    /// 100 tables, with 18 joins.
    pub fn large() -> Self {
        (Self::default().with_tables(1..=46, 1..=2).with_tables(47..=84, 2..=4))
            .with_tables(85..=95, 4..=6)
            .with_tables(96..=100, 5..=8)
            .with_joins((1..=10).map(|pair| [2 * pair - 1, 2 * pair]), 3..=4)
            .with_joins((24..=27).map(|pair| [2 * pair - 1, 2 * pair]), 5..=8)
            .with_joins((11..=14).map(|pair| [2 * pair - 1, 2 * pair, 44 + pair]), 6..=8)
    }

    /// How many tables it has.
    pub fn tables(&self) -> usize {
        self.places.iter().filter(|place| place.tables.len() == 1).count()
    }

    /// The places that a party of this size may have.
    pub fn choices(&self, guests: u32) -> Vec<usize> {
        (0..self.places.len()).filter(|&place| self.guests[place].contains(&guests)).collect()
    }

    fn with_tables(self, numbers: impl IntoIterator<Item = u32>, guests: RangeInclusive<u32>) -> Self {
        self.with_joins(numbers.into_iter().map(|number| [number]), guests)
    }

    fn with_joins<const N: usize>(
        mut self,
        joins: impl IntoIterator<Item = [u32; N]>,
        guests: RangeInclusive<u32>,
    ) -> Self {
        for join in joins {
            self.places.push(Place { tables: join.map(TableNumber).to_vec(), seats: *guests.end() });
            self.guests.push(guests.clone());
        }
        self
    }
}

impl Shift {
    /// Hoa Hari from 16:00 to 20:00.
    pub fn sample_evening() -> Self {
        Self { starts: (960..=1200).step_by(30).collect(), minutes: 120, minutes_from_five_guests: 120 }
    }

    /// The trattoria from 12:00 to 14:00.
    pub fn lunch() -> Self {
        Self { starts: (720..=840).step_by(15).collect(), minutes: 90, minutes_from_five_guests: 90 }
    }

    /// The trattoria from 17:30 to 21:30.
    pub fn dinner() -> Self {
        Self { starts: (1050..=1290).step_by(15).collect(), minutes: 120, minutes_from_five_guests: 150 }
    }

    /// The time for which a party holds its place.
    pub fn sitting(&self, start: i64, guests: u32) -> Span {
        let start = Instant(0).plus_minutes(start);
        Span { start, end: start.plus_minutes(if guests < 5 { self.minutes } else { self.minutes_from_five_guests }) }
    }
}
