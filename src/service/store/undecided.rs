//! Finding the parties outside whose weather is to be decided.

use base::time::Instant;
use booking::BookingId;

use super::PostgresStore;

const DUE: &str = "SELECT array_agg(id ORDER BY id) FROM bookings \
    WHERE decide_at <= $1 AND upper(during) > to_timestamp($1) GROUP BY day";
const ANY: &str =
    "SELECT EXISTS (SELECT FROM bookings WHERE decide_at IS NOT NULL AND upper(during) > to_timestamp($1))";

impl PostgresStore {
    /// Those whose time has come, day by day.
    pub(crate) async fn due_a_decision(&self, now: Instant) -> sqlx::Result<Vec<Vec<BookingId>>> {
        let days: Vec<Vec<String>> = sqlx::query_scalar(DUE).bind(now.0).fetch_all(&self.pool).await?;
        Ok(days.into_iter().map(|ids| ids.into_iter().map(BookingId).collect()).collect())
    }

    /// Whether any party that is still to come has a place inside.
    pub(crate) async fn has_undecided(&self, now: Instant) -> sqlx::Result<bool> {
        sqlx::query_scalar(ANY).bind(now.0).fetch_one(&self.pool).await
    }
}
