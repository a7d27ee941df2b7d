//! The store that a page works with: the one that `restaurant.xml` chooses, and never the other in its place.

use base::time::{Date, Zone};
use booking::guests::{Erasure, Guest, GuestCard, GuestExport, Identity, Merge, NotesEdit, Parting};
use booking::host::HostCommand;
use booking::store::guests::{Erased, GuestQuery, GuestStore};
use booking::store::{HostStore, Listing, Query, Store, StoreError};
use booking::{Attempt, Booking, BookingId, Command, Context, Occupancy, Record};
use restaurant::Restaurant;

use super::{DeviceStore, Follower, SharedStore, shared_store};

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
            Some(url) => Self::Shared(shared_store(url)),
            None => Self::Device(DeviceStore::default()),
        }
    }

    /// Has the page go by the clock that the book goes by. If the service does not answer now, its first answer does
    /// it.
    pub async fn set_clock(&self) {
        if let Self::Shared(service) = self {
            let _ = service.time().await;
        }
    }

    /// What is held around a date, at the times that guests were told on this zone's clocks.
    pub async fn occupancies_in(&self, zone: &Zone, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        match self {
            Self::Device(store) => Ok(store
                .allocations(date)
                .await?
                .into_iter()
                .map(|allocation| allocation.aligned(zone).occupancy)
                .collect()),
            // The service keeps its book aligned.
            Self::Shared(store) => store.occupancies(date).await,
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
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        with_store!(self, store => store.occupancies(date))
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        with_store!(self, store => store.find(id))
    }

    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        with_store!(self, store => store.send(id, command, context)).inspect(|_| Follower::tell_all())
    }

    async fn look_up(&self, attempt: &Attempt) -> Result<Option<Booking>, StoreError> {
        with_store!(self, store => store.look_up(attempt))
    }
}

impl HostStore for Book {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        with_store!(self, store => store.list(query))
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        with_store!(self, store => store.record(id))
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        with_store!(self, store => store.manage(id, command, context)).inspect(|_| Follower::tell_all())
    }
}

impl GuestStore for Book {
    async fn guests(&self, query: &GuestQuery, context: Context<'_>) -> Result<Vec<Guest>, StoreError> {
        with_store!(self, store => store.guests(query, context))
    }

    async fn list_with_notes(&self, query: &Query, context: Context<'_>) -> Result<Listing, StoreError> {
        with_store!(self, store => store.list_with_notes(query, context))
    }

    async fn merge_guests(&self, merge: &Merge, context: Context<'_>) -> Result<(), StoreError> {
        with_store!(self, store => store.merge_guests(merge, context)).inspect(|()| Follower::tell_all())
    }

    async fn part_guest(&self, parting: &Parting, context: Context<'_>) -> Result<(), StoreError> {
        with_store!(self, store => store.part_guest(parting, context)).inspect(|()| Follower::tell_all())
    }

    async fn edit_notes(&self, edit: &NotesEdit, context: Context<'_>) -> Result<(), StoreError> {
        with_store!(self, store => store.edit_notes(edit, context)).inspect(|()| Follower::tell_all())
    }

    async fn export_guest(&self, guest: &Identity, context: Context<'_>) -> Result<GuestExport, StoreError> {
        with_store!(self, store => store.export_guest(guest, context))
    }

    async fn erase_guest(&self, erasure: &Erasure, context: Context<'_>) -> Result<Erased, StoreError> {
        with_store!(self, store => store.erase_guest(erasure, context)).inspect(|_| Follower::tell_all())
    }

    async fn restore_guests(&self, cards: &[GuestCard], context: Context<'_>) -> Result<usize, StoreError> {
        with_store!(self, store => store.restore_guests(cards, context)).inspect(|_| Follower::tell_all())
    }
}
