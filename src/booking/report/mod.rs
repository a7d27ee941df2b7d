//! Looking back over a week or a month.

mod money;
mod period;
mod tally;

pub use money::{DayTakings, Takings};
pub use period::Period;
pub use tally::{Share, Tally};

use base::time::{Date, Instant};
use restaurant::Restaurant;

use crate::Booking;
use crate::board::{Day, ShiftName};

/// The sums of a period.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The period.
    pub period: Period,
    /// Each shift of each day, in order. A closed day has one only if it had bookings.
    pub services: Vec<Service>,
}

/// One shift of one day.
#[derive(Clone, Debug, PartialEq)]
pub struct Service {
    /// The day.
    pub date: Date,
    /// The shift's name.
    pub shift: ShiftName,
    /// Its sums.
    pub tally: Tally,
}

impl Report {
    /// Sums up those of some bookings that are in a period, by the restaurant's present hours and floor plan.
    pub fn of(period: Period, bookings: &[Booking], restaurant: &Restaurant, now: Instant) -> Self {
        let mut services = Vec::new();
        for date in period.days() {
            let mut own: Vec<_> = bookings.iter().filter(|booking| booking.sitting.date == date).cloned().collect();
            own.sort_by_key(|booking| booking.sitting.span.start);
            for shift in (Day { date, hours: &restaurant.hours, bookings: &own }).shifts() {
                let tally = Tally::of(&shift, restaurant, now);
                services.extend((tally != Tally::default()).then_some(Service { date, shift: shift.name, tally }));
            }
        }
        Self { period, services }
    }

    /// The sums of the services that are picked.
    pub fn sum(&self, is_picked: impl Fn(&Service) -> bool) -> Tally {
        self.services.iter().filter(|service| is_picked(service)).map(|service| service.tally).sum()
    }

    /// The sums of them all.
    pub fn total(&self) -> Tally {
        self.sum(|_| true)
    }

    /// The name of each shift, in the order in which they first come.
    pub fn shifts(&self) -> Vec<&ShiftName> {
        let mut names = Vec::new();
        for Service { shift, .. } in &self.services {
            if !names.contains(&shift) {
                names.push(shift);
            }
        }
        names
    }
}
