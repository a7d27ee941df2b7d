//! The book on this device, in IndexedDB.
//!
//! IndexedDB runs one read-write transaction at a time across all tabs, which is what keeps two tabs off one table.

use std::ops::RangeInclusive;

use base::time::Date;
use base::versioned::Unreadable;
use booking::host::HostCommand;
use booking::store::guests::{after_managing, with_cards};
use booking::store::transaction::{self, NotStored, Scope, Storage};
use booking::store::{HostStore, Listing, Query, Store, StoreError, days_around};
use booking::{
    Allocation, Booking, BookingId, Change, Command, Context, DayBook, Occupancy, Record, Source, Write, WriteKind,
};
use idb::{KeyRange, ObjectStore};
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::Follower;
use super::device_record::{StaffPart, allocations_of, booking_key, decode, encode, staff_key};
use crate::platform::database::{Asked, Database, DatabaseError, Transaction};

const BY_DATE: &str = "date";
const BY_REFERENCE: &str = "reference";
const INDEXES: &[(&str, &str)] = &[(BY_DATE, "data.sitting.date"), (BY_REFERENCE, "data.reference")];

/// Bookings kept in this browser.
#[derive(Clone, Copy, PartialEq)]
pub struct DeviceStore {
    pub(super) database: Database,
}

impl Default for DeviceStore {
    fn default() -> Self {
        Self::named("hoa-hari-bookings")
    }
}

impl DeviceStore {
    /// A store of its own, apart from the site's.
    pub fn named(name: &'static str) -> Self {
        Self { database: Database { name, version: 1, store: "bookings", indexes: INDEXES } }
    }

    /// Every booking.
    pub async fn all(&self) -> Result<Listing, StoreError> {
        Ok(self.stored_bookings().await?.iter().map(decode).collect())
    }

    /// One day's bookings, without what only staff see.
    pub async fn on(&self, date: Date) -> Result<Listing, StoreError> {
        Ok(between(self.database.read().await?.store(), date..=date).await?.iter().map(decode).collect())
    }

    /// Those of some bookings that a guest made in this browser. The desk may keep everyone's here too.
    pub async fn made_here(&self, bookings: Vec<Booking>) -> Result<Vec<Booking>, StoreError> {
        let transaction = self.database.read().await?;
        let mut own = Vec::new();
        for booking in bookings.into_iter().filter(|booking| booking.source == Source::Online) {
            // One whose history cannot be read may be theirs.
            let stored = record(transaction.store(), &booking.id).await.ok().flatten();
            own.extend((!stored.is_some_and(|record| record.came_from_elsewhere())).then_some(booking));
        }
        Ok(own)
    }

    /// Removes every booking, history and guest's card, those that cannot be read too.
    pub async fn erase_all(&self) -> Result<(), StoreError> {
        let transaction = self.database.write().await?;
        transaction.store().clear().answer().await?;
        transaction.commit().await?;
        Follower::tell_all();
        Ok(())
    }

    pub(super) async fn stored_bookings(&self) -> Result<Vec<JsValue>, StoreError> {
        let transaction = self.database.read().await?;
        // Not through the index of dates, which would pass over a record that has lost its date.
        // An array sorts after any text, so this leaves out the staff's parts and the guests' cards.
        let ids = KeyRange::upper_bound(&Array::new(), Some(true)).map_err(DatabaseError::from)?;
        Ok(transaction.store().get_all(Some(ids.into()), None).answer().await?)
    }

    /// Whether nothing is stored at all.
    pub async fn is_empty(&self) -> Result<bool, StoreError> {
        Ok(self.database.read().await?.store().count(None).answer().await? == 0)
    }

    /// The allocations on a day's service, and on the days beside it.
    pub(super) async fn allocations(&self, date: Date) -> Result<Vec<Allocation>, StoreError> {
        allocations(self.database.read().await?.store(), date).await
    }
}

impl Storage for DeviceStore {
    type Transaction = Transaction;

    async fn begin(&self, scope: &Scope) -> Result<(Transaction, DayBook), StoreError> {
        let transaction = self.database.write().await?;
        let mut book = DayBook::default();
        for id in &scope.ids {
            book.records.extend(record(transaction.store(), id).await?);
        }
        for (index, sitting) in scope.sittings.iter().enumerate() {
            if scope.sittings[..index].iter().any(|earlier| earlier.date == sitting.date) {
                continue;
            }
            book.add_allocations(allocations(transaction.store(), sitting.date).await?);
        }
        for id in scope.movable(&book.allocations) {
            // One that cannot be read stays where it is.
            book.movable.extend(record(transaction.store(), id).await.ok().flatten());
        }
        let for_events = (!scope.left_behind.events.is_empty()).then_some(scope.left_behind.first);
        let coming = match scope.visitor.iter().map(|(_, first)| *first).chain(for_events).min() {
            Some(first) => coming(transaction.store(), first).await?,
            None => Vec::new(),
        };
        let behind = coming.iter().filter(|own| scope.left_behind.has(own));
        book.add_allocations(behind.flat_map(Allocation::of).collect());
        if let Some((visitor, first)) = &scope.visitor {
            let is_theirs = |own: &Booking| own.sitting.date >= *first && visitor.may_have_made(own);
            book.visitor_bookings.bookings = coming.into_iter().filter(is_theirs).collect();
        } else if scope.with_waitlists {
            for day in scope.days() {
                let stored = between(transaction.store(), day..=day).await?;
                let readable = stored.iter().filter_map(|stored| decode(stored).ok());
                book.visitor_bookings
                    .bookings
                    .extend(readable.filter(|booking: &Booking| booking.status.is_on_waitlist()));
            }
        }
        Ok((transaction, book))
    }

    async fn commit(&self, transaction: Transaction, change: &Change) -> Result<(), NotStored> {
        let store = transaction.store();
        for Write { record, kind } in &change.writes {
            let Record { booking, staff_notes, history } = record.clone();
            if *kind == WriteKind::Insert
                && store
                    .index(BY_REFERENCE)
                    .map_err(DatabaseError::from)?
                    .get(JsValue::from(&booking.reference.0))
                    .answer()
                    .await?
                    .is_some()
            {
                return Err(NotStored::ReferenceInUse(booking.id));
            }
            store.put(&encode(&booking)?, Some(&booking_key(&booking.id))).answer().await?;
            store.put(&encode(&StaffPart { staff_notes, history })?, Some(&staff_key(&booking.id))).answer().await?;
        }
        Ok(transaction.commit().await?)
    }
}

impl Store for DeviceStore {
    async fn occupancies(&self, date: Date) -> Result<Vec<Occupancy>, StoreError> {
        Ok(self.allocations(date).await?.into_iter().map(|allocation| allocation.occupancy).collect())
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        Ok(get(self.database.read().await?.store(), booking_key(id)).await?.as_ref().map(decode).transpose()?)
    }

    async fn send(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        transaction::apply(self, id, command, context).await
    }
}

impl HostStore for DeviceStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        let days = async |days| {
            Ok::<Listing, StoreError>(
                between(self.database.read().await?.store(), days).await?.iter().map(decode).collect(),
            )
        };
        let mut listing = match *query {
            Query::Day(date) => days(date..=date).await?,
            Query::Floor { date, .. } => days(date.plus_days(-1)..=date).await?.narrowed(query),
            Query::From(date) | Query::Flagged(date) => days(date..=date.plus_days(i32::MAX.into())).await?,
            Query::Event(_, date) => days(date..=date.plus_days(i32::MAX.into())).await?.narrowed(query),
            Query::Between(first, last) if first <= last => days(first..=last).await?,
            Query::Between(..) => Listing::default(),
            Query::Search(_) | Query::OpenDeposits(_) | Query::Related(_) | Query::Everything => {
                self.all().await?.narrowed(query)
            }
        };
        let transaction = self.database.read().await?;
        // Asked for all at once, since each answer takes a turn of the browser's loop.
        let ask = |booking: &Booking| {
            Ok((booking.id.clone(), transaction.store().get(staff_key(&booking.id))?.into_future()))
        };
        for (id, answer) in
            listing.bookings.iter().map(ask).collect::<Result<Vec<_>, idb::Error>>().map_err(DatabaseError::from)?
        {
            match answer.await.map_err(DatabaseError::from)?.as_ref().map(decode) {
                Some(Ok(StaffPart { staff_notes, history })) => listing.annotate(query, id, staff_notes, history),
                Some(Err(why)) => listing.unreadable.push(why),
                None => {}
            }
        }
        with_cards(self, query, listing).await
    }

    async fn record(&self, id: &BookingId) -> Result<Option<Record>, StoreError> {
        record(self.database.read().await?.store(), id).await
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        let booking = transaction::apply(self, id, command, context).await?;
        after_managing(self, command, booking, context).await
    }
}

async fn get(store: &ObjectStore, key: JsValue) -> Result<Option<JsValue>, DatabaseError> {
    store.get(key).answer().await
}

async fn record(store: &ObjectStore, id: &BookingId) -> Result<Option<Record>, StoreError> {
    let Some(stored) = get(store, booking_key(id)).await? else { return Ok(None) };
    let staff_part = get(store, staff_key(id)).await?.as_ref().map(decode).transpose()?;
    let StaffPart { staff_notes, history } = staff_part.unwrap_or_default();
    Ok(Some(Record { booking: decode(&stored)?, staff_notes, history }))
}

async fn allocations(store: &ObjectStore, date: Date) -> Result<Vec<Allocation>, StoreError> {
    let stored = between(store, days_around(date)).await?;
    let mut all = Vec::new();
    for stored in &stored {
        all.extend(allocations_of(stored)?);
    }
    Ok(all)
}

/// The bookings from a day on that can be read.
async fn coming(store: &ObjectStore, first: Date) -> Result<Vec<Booking>, DatabaseError> {
    let stored = between(store, first..=first.plus_days(i32::MAX.into())).await?;
    Ok(stored.iter().filter_map(|stored| decode(stored).ok()).collect())
}

async fn between(store: &ObjectStore, days: RangeInclusive<Date>) -> Result<Vec<JsValue>, DatabaseError> {
    let range = KeyRange::bound(&days.start().to_string().into(), &days.end().to_string().into(), None, None)?;
    store.index(BY_DATE)?.get_all(Some(range.into()), None).answer().await
}

impl From<DatabaseError> for StoreError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Newer => Unreadable::Newer.into(),
            other => Self::Unavailable(other.to_string()),
        }
    }
}
