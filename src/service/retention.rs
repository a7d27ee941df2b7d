//! Forgetting what has lapsed, the personal details of bookings older than `KEEP_DAYS`, and old guests' cards.

use super::store::Extras;
use super::{Fatal, Service, mail};
use crate::booking::rules::{BookingId, Erase};
use crate::booking::store::StoreError;
use crate::time::ClockTime;

pub async fn forget(service: &Service) -> Result<(), Fatal> {
    let pool = service.store.pool();
    sqlx::query("DELETE FROM sessions WHERE expires < now()").execute(pool).await?;
    sqlx::query("DELETE FROM rates WHERE since < now() - INTERVAL '1 minute'").execute(pool).await?;
    sqlx::query("DELETE FROM holds WHERE expires < to_timestamp($1)").bind(service.now().0).execute(pool).await?;
    sqlx::query("DELETE FROM origins WHERE made < now() - INTERVAL '24 hours'").execute(pool).await?;
    mail::forget_old_rations(pool).await?;
    let trusted = service.store.trusted_time(service.now()).await?;
    let days_ago = |days: u16| trusted.plus_minutes(-i64::from(days) * i64::from(ClockTime::DAY));
    let cutoff = days_ago(service.settings.keep_days);
    let card_cutoff = days_ago(service.settings.keep_guest_days).min(cutoff);
    let venue = service.files.venue();
    service.store.age_guests(cutoff, card_cutoff, venue.restaurant.country()).await?;
    let old = "SELECT id FROM bookings WHERE has_personal_details AND upper(during) < to_timestamp($1)";
    let ids: Vec<String> = sqlx::query_scalar(old).bind(cutoff.0).fetch_all(pool).await?;
    for id in ids.into_iter().map(BookingId) {
        match service.store.apply(&id, &Erase, service.context(&venue), Extras::default()).await {
            // There is no telling which part of it is personal. Its events and messages go with it.
            Err(StoreError::Unreadable(why)) => {
                sqlx::query("DELETE FROM bookings WHERE id = $1").bind(&id.0).execute(pool).await?;
                tracing::warn!(%why, "an old booking cannot be read, so all of it was erased");
            }
            outcome => drop(outcome?),
        }
    }
    Ok(())
}
