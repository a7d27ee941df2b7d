//! Forgetting what has lapsed, the personal details of bookings older than `KEEP_DAYS`, and old guests' cards.

use base::time::ClockTime;
use booking::store::StoreError;
use booking::{BookingId, Erase};
use wording::prelude::*;

use super::deadline::bounded;
use super::store::Extras;
use super::{Fatal, Service};
use crate::store::Cutoffs;

pub async fn forget(service: &Service) -> Result<(), Fatal> {
    bounded(service.store.forget_what_has_lapsed(service.now())).await?;
    let trusted = bounded(service.store.trusted_time(service.now())).await?;
    let days_ago = |days: u16| trusted.plus_minutes(-i64::from(days) * i64::from(ClockTime::DAY));
    let details = days_ago(service.settings.keep_days);
    let cutoffs = Cutoffs { details, cards: days_ago(service.settings.keep_guest_days).min(details) };
    let mut last = None;
    while let Some(id) = bounded(erase_bookings(service, cutoffs)).await?.filter(|id| Some(id) != last.as_ref()) {
        last = Some(id);
    }
    let mut after = String::new();
    while let Some(key) = bounded(erase_cards(service, cutoffs, &after)).await? {
        after = key;
    }
    Ok(())
}

/// Erases the oldest batch, and returns the id of its last booking, if it had any.
async fn erase_bookings(service: &Service, cutoffs: Cutoffs) -> Result<Option<String>, Fatal> {
    let (mut ids, records): (Vec<_>, Vec<_>) = service.store.old_bookings(cutoffs).await?.into_iter().unzip();
    let venue = service.files.venue();
    service
        .store
        .age_guests((&records, Vec::new()), cutoffs, venue.restaurant.country())
        .await
        .map_err(|error| error.in_english())?;
    for id in ids.iter().cloned().map(BookingId) {
        match service.store.apply(&id, &Erase, service.context(&venue), Extras::default()).await {
            // There is no telling which part of it is personal. Its events and messages go with it.
            Err(StoreError::Unreadable(why)) => {
                service.store.delete(&id).await?;
                tracing::warn!(%why, "an old booking cannot be read, so all of it was erased");
            }
            outcome => drop(outcome.map_err(|error| error.in_english())?),
        }
    }
    Ok(ids.pop())
}

/// Erases the next batch of old cards after some key, and returns its last key. One whose guest has booked again stays.
async fn erase_cards(service: &Service, cutoffs: Cutoffs, after: &str) -> Result<Option<String>, Fatal> {
    let (mut keys, stored): (Vec<_>, Vec<_>) = service.store.old_cards(cutoffs, after).await?.into_iter().unzip();
    service
        .store
        .age_guests((&[], stored), cutoffs, service.files.venue().restaurant.country())
        .await
        .map_err(|error| error.in_english())?;
    Ok(keys.pop())
}
