//! The book on this device, in IndexedDB.
//!
//! A record is a booking in its versioned envelope, as a plain object. IndexedDB runs one
//! read-write transaction at a time across all tabs, which is what keeps two tabs off one table.

use std::ops::RangeInclusive;

use idb::{KeyRange, ObjectStore};
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::{HostStore, Listing, Query, Store, StoreError, days_around};
use crate::booking::rules::desk::HostCommand;
use crate::booking::rules::{Booking, BookingId, Command, Context, Decision, Hold, Reference};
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
        let transaction = self.database.read().await?;
        // Not through the index of dates, which would pass over a record that has lost its date.
        Ok(transaction.store().get_all(None, None)?.await?.iter().map(read).collect())
    }

    async fn apply(
        &self,
        id: &BookingId,
        decision: &impl Decision,
        context: Context<'_>,
    ) -> Result<Booking, StoreError> {
        let transaction = self.database.write().await?;
        let store = transaction.store();
        let existing = find(store, id).await?;
        let holds = match decision.date(existing.as_ref()) {
            Some(date) => between(store, days_around(date)).await?.holds()?,
            None => Vec::new(),
        };
        let mut booking = decision.decide(id, existing.as_ref(), &holds, context)?;
        let mut attempt = 0;
        while existing.is_none() && is_used(store, &booking.reference).await? {
            attempt += 1;
            booking.reference = Reference::candidate(id, attempt);
        }
        let record = JSON::parse(&versioned::encode(&booking)).map_err(|_| Unreadable::Damaged)?;
        store.put(&record, Some(&id.0.as_str().into()))?.await?;
        transaction.commit().await?;
        Ok(booking)
    }
}

impl Store for DeviceStore {
    async fn holds(&self, date: Date) -> Result<Vec<Hold>, StoreError> {
        between(self.database.read().await?.store(), days_around(date)).await?.holds()
    }

    async fn find(&self, id: &BookingId) -> Result<Option<Booking>, StoreError> {
        find(self.database.read().await?.store(), id).await
    }

    async fn submit(&self, id: &BookingId, command: &Command, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context).await
    }
}

impl HostStore for DeviceStore {
    async fn list(&self, query: &Query) -> Result<Listing, StoreError> {
        match query {
            Query::Day(date) => between(self.database.read().await?.store(), *date..=*date).await,
            Query::Search(words) => Ok(self.all().await?.searched(words)),
            Query::Everything => self.all().await,
        }
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand, context: Context<'_>) -> Result<Booking, StoreError> {
        self.apply(id, command, context).await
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

async fn between(store: &ObjectStore, days: RangeInclusive<Date>) -> Result<Listing, StoreError> {
    let range = KeyRange::bound(&days.start().to_string().into(), &days.end().to_string().into(), None, None)?;
    Ok(store.index(BY_DATE)?.get_all(Some(range.into()), None)?.await?.iter().map(read).collect())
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
