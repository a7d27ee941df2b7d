//! The book on this device, in IndexedDB.
//!
//! A record is a booking in its versioned envelope, as a plain object. IndexedDB runs one
//! read-write transaction at a time across all tabs, which is what keeps two tabs off one table.

use idb::{KeyRange, ObjectStore, Query};
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::{Store, StoreError, days_around};
use crate::booking::rules::{Booking, BookingId, Command, Context, Hold, Reference};
use crate::platform::channel::Channel;
use crate::platform::database::{Database, DatabaseError};
use crate::time::Date;
use crate::versioned::{self, Unreadable};

const BY_DATE: &str = "date";
const BY_REFERENCE: &str = "reference";
const INDEXES: &[(&str, &str)] = &[(BY_DATE, "data.sitting.date"), (BY_REFERENCE, "data.reference")];

/// Bookings kept in this browser.
#[derive(Clone, Copy, PartialEq)]
pub struct DeviceStore {
    database: Database,
}

/// Every record of a store, with those that cannot be read counted apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    /// The bookings, in order of date.
    pub bookings: Vec<Booking>,
    /// One entry for each record that was left alone.
    pub unreadable: Vec<Unreadable>,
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

    /// Calls `changed` whenever any tab changes the book, until the result is dropped.
    pub fn watch(&self, changed: impl Fn() + 'static) -> Channel {
        Channel::listen(self.database.name, move |_| changed())
    }

    /// Every booking.
    pub async fn all(&self) -> Result<Listing, StoreError> {
        let transaction = self.database.read().await?;
        let mut listing = Listing::default();
        for record in transaction.store().get_all(None, None)?.await? {
            match read(&record) {
                Ok(booking) => {
                    let start = booking.sitting.span.start;
                    let place = listing.bookings.partition_point(|other| other.sitting.span.start <= start);
                    listing.bookings.insert(place, booking);
                }
                Err(why) => listing.unreadable.push(why),
            }
        }
        Ok(listing)
    }
}

impl Store for DeviceStore {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        holds_around(self.database.read().await?.store(), date).await
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        find(self.database.read().await?.store(), id).await
    }

    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        let transaction = self.database.write().await?;
        let store = transaction.store();
        let existing = find(store, id).await?;
        let holds = match command.date() {
            Some(date) => holds_around(store, date).await?,
            None => Vec::new(),
        };
        let mut booking = command.decide(id, existing.as_ref(), &holds, context)?;
        let mut attempt = 0;
        while existing.is_none() && is_used(store, &booking.reference).await? {
            attempt += 1;
            booking.reference = Reference::candidate(id, attempt);
        }
        let record = JSON::parse(&versioned::encode(&booking)).map_err(|_| Unreadable::Damaged)?;
        store.put(&record, Some(&id.0.as_str().into()))?.await?;
        transaction.commit().await?;
        Channel::send_once(self.database.name, "changed");
        Ok(booking)
    }
}

fn read(record: &JsValue) -> Result<Booking, Unreadable> {
    let text = JSON::stringify(record).ok().and_then(|text| text.as_string());
    versioned::decode(&text.unwrap_or_default())
}

async fn find(store: &ObjectStore, id: &BookingId) -> Result<Option<Booking>, StoreError> {
    Ok(store.get(JsValue::from(&id.0))?.await?.as_ref().map(read).transpose()?)
}

async fn is_used(store: &ObjectStore, reference: &Reference) -> Result<bool, StoreError> {
    Ok(store.index(BY_REFERENCE)?.get(JsValue::from(&reference.0))?.await?.is_some())
}

async fn holds_around(store: &ObjectStore, date: Date) -> Result<Vec<Hold>, StoreError> {
    let days = days_around(date);
    let range = KeyRange::bound(&days.start().to_string().into(), &days.end().to_string().into(), None, None)?;
    let mut holds = Vec::new();
    for record in store.index(BY_DATE)?.get_all(Some(Query::KeyRange(range)), None)?.await? {
        match read(&record) {
            Ok(booking) => holds.extend(booking.hold()),
            // It may well hold a table, and a reload brings the release that can tell.
            Err(Unreadable::Newer) => return Err(Unreadable::Newer.into()),
            // The list of bookings reports it. It must not stop every booking near its date.
            Err(Unreadable::Damaged) => {}
        }
    }
    Ok(holds)
}

impl From<DatabaseError> for StoreError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Newer => Unreadable::Newer.into(),
            other => Self::Unavailable(other.to_string()),
        }
    }
}

impl From<idb::Error> for StoreError {
    fn from(error: idb::Error) -> Self {
        DatabaseError::from(error).into()
    }
}
