//! The store that a page works with: the one that `restaurant.xml` chooses, and never the other in its place.

use super::{DeviceStore, Follower, HostStore, Listing, Query, SharedStore, Store, StoreError};
use crate::booking::rules::desk::HostCommand;
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold};
use crate::restaurant::Restaurant;
use crate::time::Date;

/// Either store.
#[derive(Clone, PartialEq)]
pub enum Book {
    /// Bookings in this browser.
    Device(DeviceStore),
    /// Bookings at the restaurant's service.
    Shared(SharedStore),
}

impl Book {
    /// The book that takes this restaurant's new bookings.
    pub fn of(restaurant: &Restaurant) -> Self {
        match &restaurant.service_url {
            Some(url) => Self::Shared(SharedStore::at(url)),
            None => Self::Device(DeviceStore::default()),
        }
    }

    /// Calls `load` now and whenever the book may have changed, and hands each result to `show`.
    pub fn follow<T, Arrival>(&self, load: impl Fn() -> Arrival + 'static, show: impl Fn(T) + 'static) -> Follower
    where
        Arrival: Future<Output = T> + 'static,
    {
        Follower::start(matches!(self, Self::Shared(_)), load, show)
    }
}

macro_rules! with_store {
    ($book:expr, $store:ident => $call:expr) => {
        match $book {
            Book::Device($store) => $call.await,
            Book::Shared($store) => $call.await,
        }
    };
}

impl Store for Book {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        with_store!(self, store => store.holds(date))
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        with_store!(self, store => store.find(id))
    }

    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        with_store!(self, store => store.submit(id, command, context)).inspect(|_| Follower::tell_all())
    }
}

impl HostStore for Book {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        with_store!(self, store => store.list(query))
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        with_store!(self, store => store.manage(id, command, context)).inspect(|_| Follower::tell_all())
    }
}
