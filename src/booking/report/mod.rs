//! Looking back over a week or a month.

mod period;
mod tally;

pub use period::Period;
pub use tally::{Share, Tally};

use base::text::csv;
use base::time::{Date, Instant};
use restaurant::Restaurant;

use crate::Booking;
use crate::board::Day;

const HEADER: [&str; 14] = [
    "Date",
    "Shift",
    "Bookings",
    "Covers",
    "Seat use %",
    "No-shows",
    "No-show %",
    "Cancellations",
    "Late cancellations",
    "Cancellation %",
    "Online covers",
    "Phone covers",
    "Walk-in covers",
    "Pre-order value",
];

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
    pub shift: String,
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
                let name = match (shift.name.as_str(), shift.span) {
                    ("", Some(_)) => "All day",
                    ("", None) => "Closed day",
                    (name, _) => name,
                };
                services.extend((tally != Tally::default()).then(|| Service { date, shift: name.into(), tally }));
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
    pub fn shifts(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for Service { shift, .. } in &self.services {
            if !names.contains(&shift.as_str()) {
                names.push(shift.as_str());
            }
        }
        names
    }

    /// A row for each service, and one for the total. A rate of nothing is left empty.
    pub fn spreadsheet(&self, restaurant: &Restaurant) -> Result<Vec<u8>, csv::Error> {
        let percent = |share: Share| share.per_mille().map(|parts| format!("{}.{}", parts / 10, parts % 10));
        let row = |date: String, shift: &str, tally: Tally| {
            vec![
                date,
                shift.into(),
                tally.parties.to_string(),
                tally.covers().to_string(),
                percent(tally.seat_use).unwrap_or_default(),
                tally.no_shows.part.to_string(),
                percent(tally.no_shows).unwrap_or_default(),
                tally.cancellations.part.to_string(),
                tally.late_cancellations.to_string(),
                percent(tally.cancellations).unwrap_or_default(),
                tally.online_covers.to_string(),
                tally.phone_covers.to_string(),
                tally.walk_in_covers.to_string(),
                restaurant.pricing.figures(tally.pre_order_value),
            ]
        };
        let rows = self.services.iter().map(|service| row(service.date.to_string(), &service.shift, service.tally));
        csv::write(&HEADER, rows.chain([row("Total".into(), "", self.total())]))
    }
}
