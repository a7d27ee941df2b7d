//! Puts each reminder in the outbox when its time has come.

use crate::booking::rules::{Booking, Record, reminder_horizon};
use crate::booking::store::HostStore;
use crate::service::{Fatal, Service};
use crate::versioned;

/// The bookings with a working address and no reminder that start between `$1` and `$2`. The days are there for the
/// index.
const UNREMINDED: &str = "SELECT record FROM bookings \
    WHERE day BETWEEN to_timestamp($1)::date - 2 AND to_timestamp($2)::date + 1 \
    AND lower(during) BETWEEN to_timestamp($1) AND to_timestamp($2) AND holds_tables AND email <> '' \
    AND NOT EXISTS (SELECT FROM mail_refusals AS refusal WHERE (booking, refusal.email) = (bookings.id, bookings.email)) \
    AND NOT EXISTS (SELECT FROM reminders WHERE (booking, day) = (bookings.id, bookings.day)) ORDER BY during";
const QUEUE: &str = "WITH first AS (INSERT INTO reminders (booking, day) VALUES ($1, $2) \
    ON CONFLICT DO NOTHING RETURNING booking, day) \
    INSERT INTO outbox (booking, recipient, reminder_day) SELECT booking, 'guest', day FROM first";

/// Nothing is planned ahead, so a booking that moves, or a new `hours-before`, needs nothing undone.
pub async fn queue_reminders(service: &Service) -> Result<(), Fatal> {
    let venue = service.files.venue();
    let now = service.now();
    let Some(horizon) = reminder_horizon(&venue.restaurant, now) else { return Ok(()) };
    let pool = service.store.pool();
    let is_due = |record: &Record| record.is_reminder_due(&venue.restaurant, now);
    let stored: Vec<String> = sqlx::query_scalar(UNREMINDED).bind(now.0).bind(horizon.0).fetch_all(pool).await?;
    let readable = stored.iter().filter_map(|record| versioned::decode::<Booking>(record).ok());
    // A history can only put a reminder off, so few need to be read.
    let candidates: Vec<_> = readable.map(Record::from).filter(is_due).collect();
    for Record { booking, .. } in candidates {
        if service.store.record(&booking.id).await?.as_ref().is_some_and(is_due) {
            sqlx::query(QUEUE).bind(&booking.id.0).bind(booking.sitting.date).execute(pool).await?;
            service.store.wake_mail();
        }
    }
    Ok(())
}
