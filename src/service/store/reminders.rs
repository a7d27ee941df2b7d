//! Finding the bookings that may be due a reminder, and queueing one.

use base::time::Instant;
use base::versioned;
use booking::Booking;

use super::PostgresStore;
use super::date::SqlDate;

/// The bookings with a working address and no reminder that start between `$1` and `$2`. The days are there for the
/// index.
const UNREMINDED: &str = "SELECT record FROM bookings \
    WHERE day BETWEEN to_timestamp($1)::date - 2 AND to_timestamp($2)::date + 1 \
    AND lower(during) BETWEEN to_timestamp($1) AND to_timestamp($2) AND holds_tables AND email <> '' \
    AND NOT EXISTS (SELECT FROM mail_refusals AS refusal WHERE (booking, refusal.email) = (bookings.id, bookings.email)) \
    AND NOT EXISTS (SELECT FROM reminders WHERE (booking, day) = (bookings.id, bookings.day)) ORDER BY during";

const LARGE: &str = "SELECT record FROM bookings \
    WHERE day BETWEEN to_timestamp($1)::date - 2 AND to_timestamp($2)::date + 1 \
    AND lower(during) BETWEEN to_timestamp($1) AND to_timestamp($2) AND holds_tables AND email <> '' AND guests >= $3";

const QUEUE: &str = "WITH first AS (INSERT INTO reminders (booking, day) VALUES ($1, $2) \
    ON CONFLICT DO NOTHING RETURNING booking, day) \
    INSERT INTO outbox (booking, recipient, reminder_day) SELECT booking, 'guest', day FROM first";

impl PostgresStore {
    /// Those that start in a span, have a working address, and have had no reminder for their day.
    pub(crate) async fn unreminded(&self, from: Instant, until: Instant) -> sqlx::Result<Vec<Booking>> {
        let stored: Vec<String> =
            sqlx::query_scalar(UNREMINDED).bind(from.0).bind(until.0).fetch_all(&self.pool).await?;
        Ok(stored.iter().filter_map(|record| versioned::decode(record).ok()).collect())
    }

    /// The parties of at least a size that start in a span, and have an address.
    pub(crate) async fn large_parties(&self, least: u32, from: Instant, until: Instant) -> sqlx::Result<Vec<Booking>> {
        let query = sqlx::query_scalar(LARGE).bind(from.0).bind(until.0).bind(i64::from(least));
        let stored: Vec<String> = query.fetch_all(&self.pool).await?;
        Ok(stored.iter().filter_map(|record| versioned::decode(record).ok()).collect())
    }

    /// Queues a booking's reminder, unless another copy has.
    pub(crate) async fn queue_reminder(&self, booking: &Booking) -> sqlx::Result<()> {
        sqlx::query(QUEUE).bind(&booking.id.0).bind(SqlDate(booking.sitting.date)).execute(&self.pool).await?;
        self.wake_mail();
        Ok(())
    }
}
