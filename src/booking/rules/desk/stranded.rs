//! Bookings that the owner's edits have left without what they were promised.

use crate::booking::rules::{Booking, Source};
use crate::restaurant::{Restaurant, TableNumber};
use crate::time::Instant;

/// Why a booking that still stands does not fit the restaurant as it now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stranded {
    /// Its table has been removed.
    #[error("Table {0} is no longer on the floor plan.")]
    NoTable(TableNumber),
    /// Its tables have been made smaller.
    #[error("There are now {seats} seats for {guests} people.")]
    TooFewSeats {
        /// The seats at its tables.
        seats: u32,
        /// The party's size.
        guests: u32,
    },
    /// There is no service on its day.
    #[error("The restaurant is closed on that day.")]
    DayClosed,
    /// A guest booked it within hours that have since been cut. The host may book at any hour.
    #[error("The restaurant is not open at that time.")]
    OutOfHours,
}

impl Stranded {
    /// What is wrong with a party's booking that is not yet over, if anything.
    pub fn of(booking: &Booking, restaurant: &Restaurant, now: Instant) -> Option<Self> {
        let Booking { sitting, guests, .. } = *booking;
        if !booking.status.holds_tables() || booking.source == Source::Block || sitting.span.end <= now {
            return None;
        }
        let seats = restaurant.seats_at(&booking.tables);
        let is_ahead = now < sitting.span.start;
        let is_open = restaurant.hours.closing_time(sitting.date, sitting.time).is_some();
        if let Some(&gone) = booking.tables.iter().find(|&&number| restaurant.table(number).is_none()) {
            Some(Self::NoTable(gone))
        } else if seats + booking.extra_chairs.unwrap_or(0) < guests {
            Some(Self::TooFewSeats { seats, guests })
        } else if is_ahead && restaurant.hours.openings(sitting.date).is_empty() {
            Some(Self::DayClosed)
        } else {
            (is_ahead && !is_open && booking.source == Source::Online).then_some(Self::OutOfHours)
        }
    }
}
