//! The world outside the book, as a command sees it.

use base::time::{Date, Instant, Zone};
use restaurant::Venue;
use weather::Weather;

use crate::model::occupancy::Occupancy;
use crate::{Booking, Situation};

/// The world outside the book.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// The present moment.
    pub now: Instant,
    /// The weather, as far as it is known.
    pub weather: &'a Weather,
}

impl<'a> Context<'a> {
    /// The situation, given what the book holds.
    pub fn situation(&self, occupancies: &'a [Occupancy], changing: Option<&'a Booking>) -> Situation<'a> {
        Situation { restaurant: &self.venue.restaurant, now: self.now, weather: self.weather, occupancies, changing }
    }

    /// Yesterday, whose service may still be running. What lies before it is over.
    pub fn first_open_date(&self) -> Date {
        self.venue.restaurant.hours.today(self.now).plus_days(-1)
    }

    /// The restaurant's time zone.
    pub fn zone(&self) -> &'a Zone {
        &self.venue.restaurant.hours.zone
    }
}
