//! Forgetting what has lapsed, the personal details of bookings older than `KEEP_DAYS`, and old guests' cards.

use super::deadline::bounded;
use super::store::Extras;
use super::{Fatal, Service, mail};
use crate::booking::rules::{BookingId, Erase};
use crate::booking::store::StoreError;
use crate::time::{ClockTime, Instant};

/// So many bookings or cards are taken at a time, so that a long backlog holds up no answer and fills no memory.
const BATCH: i64 = 200;

const OLD_BOOKINGS: &str = "SELECT id, record FROM bookings WHERE has_personal_details AND upper(during) < to_timestamp($1) \
    ORDER BY upper(during) LIMIT $2";
const OLD_CARDS: &str = "SELECT key, card FROM guest_cards WHERE key > $4 \
    AND last_sitting < to_timestamp(CASE WHEN is_written_on THEN $2 ELSE $1 END) ORDER BY key LIMIT $3";

/// The moments before which a sitting's details go, and a card that staff have written on.
#[derive(Clone, Copy)]
struct Cutoffs {
    details: Instant,
    cards: Instant,
}

pub async fn forget(service: &Service) -> Result<(), Fatal> {
    bounded(forget_what_has_lapsed(service)).await?;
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

async fn forget_what_has_lapsed(service: &Service) -> sqlx::Result<()> {
    let pool = service.store.pool();
    sqlx::query("DELETE FROM sessions WHERE expires < now()").execute(pool).await?;
    sqlx::query("DELETE FROM rates WHERE since < now() - INTERVAL '1 minute'").execute(pool).await?;
    sqlx::query("DELETE FROM holds WHERE expires < to_timestamp($1)").bind(service.now().0).execute(pool).await?;
    sqlx::query("DELETE FROM hold_spells WHERE rests_until < $1").bind(service.now().0).execute(pool).await?;
    sqlx::query("DELETE FROM origins WHERE made < now() - INTERVAL '24 hours'").execute(pool).await?;
    mail::forget_old_rations(pool).await
}

/// Erases the oldest batch, and returns the id of its last booking, if it had any.
async fn erase_bookings(service: &Service, Cutoffs { details, cards }: Cutoffs) -> Result<Option<String>, Fatal> {
    let pool = service.store.pool();
    let rows: Vec<(String, String)> = sqlx::query_as(OLD_BOOKINGS).bind(details.0).bind(BATCH).fetch_all(pool).await?;
    let (mut ids, records): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    let venue = service.files.venue();
    service.store.age_guests((&records, Vec::new()), details, cards, venue.restaurant.country()).await?;
    for id in ids.iter().cloned().map(BookingId) {
        match service.store.apply(&id, &Erase, service.context(&venue), Extras::default()).await {
            // There is no telling which part of it is personal. Its events and messages go with it.
            Err(StoreError::Unreadable(why)) => {
                sqlx::query("DELETE FROM bookings WHERE id = $1").bind(&id.0).execute(pool).await?;
                tracing::warn!(%why, "an old booking cannot be read, so all of it was erased");
            }
            outcome => drop(outcome?),
        }
    }
    Ok(ids.pop())
}

/// Likewise for the cards after some key. One whose guest has booked again stays.
async fn erase_cards(
    service: &Service,
    Cutoffs { details, cards }: Cutoffs,
    after: &str,
) -> Result<Option<String>, Fatal> {
    let query = sqlx::query_as(OLD_CARDS).bind(details.0).bind(cards.0).bind(BATCH).bind(after);
    let rows: Vec<(String, String)> = query.fetch_all(service.store.pool()).await?;
    let (mut keys, stored): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    service.store.age_guests((&[], stored), details, cards, service.files.venue().restaurant.country()).await?;
    Ok(keys.pop())
}
