//! The time by which things are erased. It trails the clock, so that a clock which is wrong for an hour erases nothing.

use base::time::Instant;
use base::versioned;
use booking::Event;

use super::PostgresStore;

/// A reading is trusted once the clock has run on from it for this long.
const BORNE_OUT_SECONDS: i64 = 70 * 60;

/// A clock that goes back takes both readings with it.
const READ: &str = "UPDATE clock SET \
    trusted = least(CASE WHEN $1 >= latest + $2 THEN latest ELSE trusted END, $1), \
    latest = CASE WHEN $1 >= latest + $2 THEN $1 ELSE least(latest, $1) END RETURNING trusted";
const WITNESSES: &str = "SELECT (SELECT event FROM events ORDER BY id DESC LIMIT 1), \
    (SELECT extract(epoch FROM now())::bigint FROM bookings LIMIT 1)";

impl PostgresStore {
    /// Notes what the clock shows, and returns the latest moment that has surely come.
    pub(crate) async fn trusted_time(&self, now: Instant) -> sqlx::Result<Instant> {
        if let Some(trusted) =
            sqlx::query_scalar(READ).bind(now.0).bind(BORNE_OUT_SECONDS).fetch_optional(&self.pool).await?
        {
            return Ok(Instant(trusted));
        }
        // The first reading has only the book's last event, or else the database's clock, to go by. An empty book has
        // nothing to lose.
        let (event, database_time): (Option<String>, Option<i64>) =
            sqlx::query_as(WITNESSES).fetch_one(&self.pool).await?;
        let last_event = event.and_then(|event| versioned::decode::<Event>(&event).ok()).map(|event| event.at);
        let trusted = last_event.or(database_time.map(Instant)).map_or(now, |witness| witness.min(now));
        let first = sqlx::query("INSERT INTO clock (trusted, latest) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        first.bind(trusted.0).bind(now.0).execute(&self.pool).await?;
        Ok(trusted)
    }
}
