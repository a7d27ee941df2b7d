//! The store's twin for tests: a book that lasts as long as the value.

use std::cell::RefCell;

use super::{HostStore, Listing, Query, Store, StoreError, days_around};
use crate::booking::rules::desk::HostCommand;
use crate::booking::rules::{Booking, BookingId, Command, Context, Decision, Hold, Reference};
use crate::time::Date;

/// Bookings in memory.
#[derive(Default)]
pub struct MemoryStore {
    bookings: RefCell<Vec<Booking>>,
}

impl MemoryStore {
    /// Every booking.
    pub fn bookings(&self) -> Vec<Booking> {
        self.bookings.borrow().clone()
    }

    fn apply(&self, id: &BookingId, decision: &impl Decision, context: Context<'_>) -> Result<Booking, StoreError> {
        let mut bookings = self.bookings.borrow_mut();
        let existing = bookings.iter().find(|booking| booking.id == *id);
        let holds = decision.date(existing).map(|date| holds_around(&bookings, date)).unwrap_or_default();
        let mut booking = decision.decide(id, existing, &holds, context)?;
        bookings.retain(|other| other.id != *id);
        let mut attempt = 0;
        while bookings.iter().any(|other| other.reference == booking.reference) {
            attempt += 1;
            booking.reference = Reference::candidate(id, attempt);
        }
        bookings.push(booking.clone());
        Ok(booking)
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
        self.apply(id, command, context)
    }
}

impl HostStore for MemoryStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let all = self.bookings().into_iter();
        Ok(match query {
            Query::Day(date) => all.filter(|booking| booking.sitting.date == *date).map(Ok).collect(),
            Query::Search(words) => all.map(Ok).collect::<Listing>().searched(words),
            Query::Everything => all.map(Ok).collect(),
        })
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context)
    }
}
