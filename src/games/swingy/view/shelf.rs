//! Where the browser keeps the SQLite file: one value in IndexedDB.
//!
//! A turn takes the file out, changes it and puts it back inside one IndexedDB transaction, so
//! tabs take turns and each starts from the last one's work.

use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web::platform::channel::Channel;
use web::platform::database::{Database, DatabaseError, Transaction};

use crate::store::{Store, StoreError};

const DATABASE: Database = Database { name: "hoa-hari-swingy", version: 1, store: "files", indexes: &[] };
const KEY: &str = "swingy.sqlite";

/// Why play goes on in memory alone.
#[derive(Clone, PartialEq)]
pub enum Unsaved {
    /// The browser will not keep it.
    Storage(DatabaseError),
    /// These bytes are stored, cannot be read, and are left as they are.
    Unreadable(StoreError, Rc<[u8]>),
}

pub struct Shelf {
    store: Store,
    /// `store` as a file.
    bytes: Vec<u8>,
    unsaved: Option<Unsaved>,
    other_tabs: Channel,
}

impl Shelf {
    /// `changed` is called when another tab has saved.
    pub fn new(changed: impl Fn() + 'static) -> Result<Self, StoreError> {
        let mut store = Store::empty()?;
        let other_tabs = Channel::listen(DATABASE.name, move |_| changed());
        Ok(Self { bytes: store.to_bytes()?, store, unsaved: None, other_tabs })
    }

    pub fn unsaved(&self) -> Option<&Unsaved> {
        self.unsaved.as_ref()
    }

    /// The file as it was after the last turn.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Works on the latest database, and returns once any change is stored or known not to be.
    pub async fn with<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        let transaction = match self.unsaved {
            None => self.take_out().await.map_err(|why| self.unsaved = Some(why)).ok(),
            Some(_) => None,
        };
        let result = work(&mut self.store);
        if let Ok(bytes) = self.store.to_bytes()
            && bytes != self.bytes
        {
            self.bytes = bytes;
            if let Some(transaction) = transaction {
                self.put_back(Ok(transaction)).await;
            }
        }
        result
    }

    /// Stores another file in place of whatever is there.
    pub async fn replace(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        self.adopt(bytes)?;
        self.put_back(DATABASE.write().await).await;
        Ok(())
    }

    fn adopt(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        let mut store = Store::from_bytes(bytes)?;
        store.roster()?;
        (self.bytes, self.store) = (store.to_bytes()?, store);
        Ok(())
    }

    async fn take_out(&mut self) -> Result<Transaction, Unsaved> {
        let fetch = async {
            let transaction = DATABASE.write().await?;
            let value = transaction.store().get(JsValue::from(KEY))?.await?;
            Ok((transaction, value))
        };
        let (transaction, value) = fetch.await.map_err(Unsaved::Storage)?;
        let stored = value.map(|value| value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default());
        if let Some(stored) = stored.filter(|stored| *stored != self.bytes) {
            self.adopt(&stored).map_err(|why| Unsaved::Unreadable(why, stored.into()))?;
        }
        Ok(transaction)
    }

    async fn put_back(&mut self, transaction: Result<Transaction, DatabaseError>) {
        let put = async {
            let transaction = transaction?;
            transaction.store().put(&Uint8Array::from(&self.bytes[..]), Some(&KEY.into()))?.await?;
            transaction.commit().await
        };
        self.unsaved = put.await.err().map(Unsaved::Storage);
        self.other_tabs.send("changed");
    }
}
