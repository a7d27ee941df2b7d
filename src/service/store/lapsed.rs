//! Finding what is old enough to forget.

use base::time::Instant;
use booking::BookingId;

use super::PostgresStore;

/// So many bookings or cards are taken at a time, so that a long backlog holds up no answer and fills no memory.
const BATCH: i64 = 200;

const OLD_BOOKINGS: &str = "SELECT id, record FROM bookings WHERE has_personal_details AND upper(during) < to_timestamp($1) \
    ORDER BY upper(during) LIMIT $2";

const OLD_CARDS: &str = "SELECT key, card FROM guest_cards WHERE key > $4 \
    AND last_sitting < to_timestamp(CASE WHEN is_written_on THEN $2 ELSE $1 END) ORDER BY key LIMIT $3";

/// The moments before which a sitting's details go, and a card that staff have written on.
#[derive(Clone, Copy)]
pub struct Cutoffs {
    pub details: Instant,
    pub cards: Instant,
}

impl PostgresStore {
    /// Deletes the sign-ins, counts and holds that have run out.
    pub(crate) async fn forget_what_has_lapsed(&self, now: Instant) -> sqlx::Result<()> {
        for query in [
            sqlx::query("DELETE FROM sessions WHERE expires < now()"),
            sqlx::query("DELETE FROM rates WHERE since < now() - INTERVAL '1 minute'"),
            sqlx::query("DELETE FROM holds WHERE expires < to_timestamp($1)").bind(now.0),
            sqlx::query("DELETE FROM hold_spells WHERE rests_until < $1").bind(now.0),
            sqlx::query("DELETE FROM origins WHERE made < now() - INTERVAL '24 hours'"),
            sqlx::query("DELETE FROM mail_rations WHERE tried < now() - INTERVAL '1 hour'"),
        ] {
            query.execute(&self.pool).await?;
        }
        Ok(())
    }

    /// The oldest batch of bookings whose details are due to go: each one's id, and its record as it is stored.
    pub(crate) async fn old_bookings(&self, cutoffs: Cutoffs) -> sqlx::Result<Vec<(String, String)>> {
        sqlx::query_as(OLD_BOOKINGS).bind(cutoffs.details.0).bind(BATCH).fetch_all(&self.pool).await
    }

    /// The next batch of cards that may have lapsed, after some key: each one's key, and the card as it is stored.
    pub(crate) async fn old_cards(&self, cutoffs: Cutoffs, after: &str) -> sqlx::Result<Vec<(String, String)>> {
        let query = sqlx::query_as(OLD_CARDS).bind(cutoffs.details.0).bind(cutoffs.cards.0).bind(BATCH).bind(after);
        query.fetch_all(&self.pool).await
    }

    /// Deletes a booking with its events and messages.
    pub(crate) async fn delete(&self, id: &BookingId) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM bookings WHERE id = $1").bind(&id.0).execute(&self.pool).await.map(drop)
    }
}
