//! The store's twin for tests: a book that lasts as long as the value.

use std::cell::RefCell;
use std::collections::BTreeSet;

use base::time::Date;

use super::guests::{GuestStorage, after_managing, with_cards};
use super::transaction::{self, NotStored, Scope, Storage};
use super::{HostStore, Listing, Query, Store, StoreError, days_around};
use crate::deposit::Till;
use crate::guests::GuestCard;
use crate::host::HostCommand;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Allocation, Booking, BookingId, Change, Command, DayBook, Decide, Record, Status, Visitor, WriteKind};

/// Bookings in memory.
#[derive(Default)]
pub struct MemoryStore {
    records: RefCell<Vec<Record>>,
    cards: RefCell<Vec<GuestCard>>,
    till: Till,
}

impl MemoryStore {
    /// An empty book that takes money in this way.
    pub fn with_till(till: Till) -> Self {
        Self { till, ..Self::default() }
    }

    /// Every booking.
    pub fn bookings(&self) -> Vec<Booking> {
        self.records.borrow().iter().map(|record| record.booking.clone()).collect()
    }

    /// Does any command.
    pub async fn apply(
        &self,
        id: &BookingId,
        command: &impl Decide,
        context: Context<'_>,
    ) -> Result<Booking, StoreError> {
        transaction::apply(self, id, command, context).await
    }

    fn get(&self, id: &BookingId) -> Option<Record> {
        self.records.borrow().iter().find(|record| record.booking.id == *id).cloned()
    }

    fn allocations(&self, is_wanted: impl Fn(&Booking) -> bool) -> Vec<Allocation> {
        self.bookings().iter().filter(|booking| is_wanted(booking)).flat_map(Allocation::of).collect()
    }
}

impl FromIterator<Record> for MemoryStore {
    fn from_iter<Records: IntoIterator<Item = Record>>(records: Records) -> Self {
        Self { records: RefCell::new(records.into_iter().collect()), ..Self::default() }
    }
}

/// Nothing here waits, so nothing can come between the reading and the writing.
impl Storage for MemoryStore {
    type Transaction = ();

    fn till(&self) -> Till {
        self.till
    }

    async fn begin(&self, scope: &Scope) -> Result<((), DayBook), StoreError> {
        // No more than the scope promises, so that a rule which leans on more fails here too.
        let allocations = self.allocations(|Booking { sitting: own, status, .. }| {
            scope.sittings.iter().any(|sitting| {
                let is_seated_near = *status == Status::Arrived && days_around(sitting.date).contains(&own.date);
                sitting.date == own.date || sitting.span.overlaps(own.span) || is_seated_near
            })
        });
        let records = scope.ids.iter().filter_map(|id| self.get(id)).collect();
        let movable: Vec<_> = scope.movable(&allocations).into_iter().filter_map(|id| self.get(id)).collect();
        let is_near = |booking: &Booking| {
            scope.sittings.iter().any(|sitting| days_around(sitting.date).contains(&booking.sitting.date))
        };
        let allocations = if movable.is_empty() { allocations } else { self.allocations(is_near) };
        let mut book = DayBook { records, movable, allocations, ..DayBook::default() };
        book.add_allocations(self.allocations(|booking| scope.left_behind.has(booking)));
        if let Some((visitor, first)) = &scope.visitor {
            book.visitor_bookings.bookings = self.bookings();
            book.visitor_bookings
                .bookings
                .retain(|booking| booking.sitting.date >= *first && visitor.may_have_made(booking));
        } else if scope.with_waitlists {
            let is_listed = |own: &Booking| own.status.is_on_waitlist() && scope.days().contains(&own.sitting.date);
            book.visitor_bookings.bookings = self.bookings().into_iter().filter(is_listed).collect();
        }
        Ok(((), book))
    }

    async fn commit(&self, (): (), change: &Change) -> Result<(), NotStored> {
        let mut records = self.records.borrow_mut();
        let is_kept = |record: &Record| change.booking(&record.booking.id).is_none();
        let written = change.writes.iter().map(|write| &write.record);
        let mut in_use: BTreeSet<_> = records.iter().map(|record| record.booking.reference.clone()).collect();
        let new = change.writes.iter().filter(|write| write.kind == WriteKind::Insert);
        if let Some(booking) = new.map(|write| &write.record.booking).find(|new| !in_use.insert(new.reference.clone()))
        {
            return Err(NotStored::ReferenceInUse(booking.id.clone()));
        }
        records.retain(is_kept);
        records.extend(written.cloned());
        Ok(())
    }
}

impl Store for MemoryStore {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        let allocations = self.allocations(|booking| days_around(date).contains(&booking.sitting.date));
        Ok(allocations.into_iter().map(|allocation| allocation.occupancy).collect())
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        Ok(self.get(id).map(|record| record.booking))
    }

    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context).await
    }
}

impl HostStore for MemoryStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let all: Listing = self.bookings().into_iter().map(Ok).collect();
        let mut listing = all.narrowed(query);
        let records: Vec<_> = listing.bookings.iter().filter_map(|booking| self.get(&booking.id)).collect();
        for Record { booking, staff_notes, history } in records {
            listing.annotate(query, booking.id, staff_notes, history);
        }
        with_cards(self, query, listing).await
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        Ok(self.get(id))
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        let booking = self.apply(id, command, context).await?;
        after_managing(self, command, booking, context).await
    }
}

impl GuestStorage for MemoryStore {
    async fn around(&self, _: &[Visitor]) -> Result<Listing, StoreError> {
        Ok(Listing { guests: self.cards.borrow().clone(), ..self.bookings().into_iter().map(Ok).collect() })
    }

    async fn has_cards(&self) -> Result<bool, StoreError> {
        Ok(!self.cards.borrow().is_empty())
    }

    async fn cards(&self) -> Result<Listing, StoreError> {
        Ok(Listing { guests: self.cards.borrow().clone(), ..Listing::default() })
    }

    async fn replace_cards(&self, old: &[GuestCard], new: &[GuestCard]) -> Result<bool, StoreError> {
        let mut cards = self.cards.borrow_mut();
        let is_in_use = |card: &GuestCard| cards.iter().any(|other| !old.contains(other) && other.key() == card.key());
        if !old.iter().all(|card| cards.contains(card)) || new.iter().any(is_in_use) {
            return Ok(false);
        }
        cards.retain(|card| !old.contains(card));
        cards.extend_from_slice(new);
        Ok(true)
    }

    async fn apply_quietly(
        &self,
        id: &BookingId,
        command: &(impl Decide + Sync),
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        self.apply(id, command, context).await.map(drop)
    }
}
