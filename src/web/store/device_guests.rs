//! Guests' cards on this device, each under the key `["guest", KEY]` beside the bookings.

use std::collections::{BTreeMap, BTreeSet};

use base::phone::Phone;
use booking::guests::{GuestCard, Identity};
use booking::store::guests::GuestStorage;
use booking::store::{Listing, StoreError, transaction};
use booking::{BookingId, Context, Decide, Visitor};
use idb::{KeyRange, ObjectStore};
use js_sys::{Array, Reflect};
use wasm_bindgen::JsValue;

use super::DeviceStore;
use super::device_record::{decode, encode};
use crate::platform::database::{Asked, DatabaseError};

impl GuestStorage for DeviceStore {
    /// No index leads to a guest, so every booking's number and address are looked at, and only theirs are decoded.
    async fn around(&self, visitors: &[Visitor]) -> Result<Listing, StoreError> {
        let cards = self.cards().await?;
        let stored = self.stored_bookings().await?;
        let noted = cards.guests.iter().map(|card| card.identities().iter().map(Identity::visitor).collect());
        let everyone: Vec<_> = stored.iter().map(|stored| vec![visitor(stored)]).chain(noted).collect();
        let theirs = reached(visitors, &everyone).into_iter().filter_map(|index| stored.get(index));
        let mut found: Listing = theirs.map(decode).collect();
        found.guests = cards.guests;
        found.unreadable.extend(cards.unreadable);
        Ok(found)
    }

    async fn has_cards(&self) -> Result<bool, StoreError> {
        Ok(self.database.read().await?.store().count(Some(all_cards()?.into())).answer().await? > 0)
    }

    async fn cards(&self) -> Result<Listing, StoreError> {
        let stored = self.database.read().await?.store().get_all(Some(all_cards()?.into()), None).answer().await?;
        Ok(Listing::of_cards(stored.iter().map(decode)))
    }

    async fn replace_cards(&self, old: &[GuestCard], new: &[GuestCard]) -> Result<bool, StoreError> {
        let transaction = self.database.write().await?;
        let store = transaction.store();
        for card in old {
            if get(store, card).await?.and_then(|stored| decode(&stored).ok()).as_ref() != Some(card) {
                return Ok(false);
            }
            store.delete(key(card)).answer().await?;
        }
        for card in new {
            if get(store, card).await?.is_some() {
                return Ok(false);
            }
            store.put(&encode(card)?, Some(&key(card))).answer().await?;
        }
        transaction.commit().await?;
        Ok(true)
    }

    async fn apply_quietly(
        &self,
        id: &BookingId,
        command: &(impl Decide + Sync),
        context: Context<'_>,
    ) -> Result<(), StoreError> {
        transaction::apply(self, id, command, context).await.map(drop)
    }
}

/// The places of the records that share a key with some visitors, or with another such record.
fn reached(visitors: &[Visitor], records: &[Vec<Visitor>]) -> BTreeSet<usize> {
    let keys_of = |index: usize| records[index].iter().flat_map(Visitor::keys);
    let mut by_key = BTreeMap::<&str, Vec<usize>>::new();
    (0..records.len()).for_each(|index| keys_of(index).for_each(|key| by_key.entry(key).or_default().push(index)));
    let mut keys: Vec<_> = visitors.iter().flat_map(Visitor::keys).collect();
    let mut reached = BTreeSet::new();
    while let Some(key) = keys.pop() {
        let new = by_key.remove(key).unwrap_or_default().into_iter().filter(|&index| reached.insert(index));
        keys.extend(new.flat_map(keys_of));
    }
    reached
}

async fn get(store: &ObjectStore, card: &GuestCard) -> Result<Option<JsValue>, DatabaseError> {
    store.get(key(card)).answer().await
}

fn key(card: &GuestCard) -> JsValue {
    key_ending(&card.key().into())
}

fn key_ending(last: &JsValue) -> JsValue {
    Array::of2(&"guest".into(), last).into()
}

/// An array sorts after any text.
fn all_cards() -> Result<KeyRange, DatabaseError> {
    Ok(KeyRange::bound(&key_ending(&"".into()), &key_ending(&Array::new()), None, None)?)
}

fn visitor(stored: &JsValue) -> Visitor {
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).unwrap_or_default();
    let contact = field(&field(stored, "data"), "contact");
    let text = |name| field(&contact, name).as_string().unwrap_or_default();
    let phone = text("phone");
    // Names are slow to read, and only that beside a rounded number is part of a key.
    let name = if Phone::is_rounded(&phone) { text("name") } else { String::new() };
    Identity { name, phone, email: text("email") }.visitor()
}
