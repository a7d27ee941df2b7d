//! The store's twin for tests: a book that lasts as long as the value.

use std::cell::RefCell;

use super::{Store, StoreError, days_around};
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold, Reference};
use crate::time::Date;

/// Bookings in memory.
#[derive(Default)]
pub struct MemoryStore {
    bookings: RefCell<Vec<Booking>>,
}

impl MemoryStore {
    /// Every booking, oldest first.
    pub fn bookings(&self) -> Vec<Booking> {
        self.bookings.borrow().clone()
    }
}

fn holds_around(bookings: &[Booking], date: Date) -> Vec<Hold> {
    let near = bookings.iter().filter(|booking| days_around(date).contains(&booking.sitting.date));
    near.filter_map(Booking::hold).collect()
}

impl Store for MemoryStore {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        Ok(holds_around(&self.bookings.borrow(), date))
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        Ok(self.bookings.borrow().iter().find(|booking| booking.id == *id).cloned())
    }

    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        let mut bookings = self.bookings.borrow_mut();
        let place = bookings.iter().position(|booking| booking.id == *id);
        let holds = command.date().map(|date| holds_around(&bookings, date)).unwrap_or_default();
        let mut booking = command.decide(id, place.map(|place| &bookings[place]), &holds, context)?;
        if let Some(place) = place {
            bookings[place] = booking.clone();
        } else {
            let mut attempt = 0;
            while bookings.iter().any(|other| other.reference == booking.reference) {
                attempt += 1;
                booking.reference = Reference::candidate(id, attempt);
            }
            bookings.push(booking.clone());
        }
        Ok(booking)
    }
}
