//! The outbox's calls to Stripe. They need no order: each looks at its booking as that then stands.

use std::time::Duration;

use base::versioned;
use booking::BookingId;
use booking::deposit::StripeCall;
use sqlx::{PgConnection, PgPool};

use super::outbox;

/// A call that this copy has taken to make.
pub struct QueuedCall {
    pub id: i64,
    pub booking: String,
    /// How often it has been tried, counting this time.
    pub attempts: i32,
    /// What it is, as stored.
    pub call: String,
}

pub(super) async fn queue(database: &mut PgConnection, booking: &BookingId, call: &StripeCall) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO outbox (booking, kind, call) VALUES ($1, 'stripe', $2)");
    query.bind(&booking.0).bind(versioned::encode(call)).execute(database).await.map(drop)
}

/// Takes a call for longer than making it may take, so that another copy makes it only if this one dies.
pub async fn claim(pool: &PgPool) -> sqlx::Result<Option<QueuedCall>> {
    const SQL: &str = "UPDATE outbox SET due = now() + INTERVAL '45 seconds', attempts = attempts + 1, pause = NULL \
        WHERE id = (SELECT id FROM outbox WHERE kind = 'stripe' AND due <= now() ORDER BY due, id LIMIT 1 \
        FOR UPDATE SKIP LOCKED) RETURNING id, booking, attempts, call";
    let row = sqlx::query_as(SQL).fetch_optional(pool).await?;
    Ok(row.map(|(id, booking, attempts, call)| QueuedCall { id, booking, attempts, call }))
}

/// How long it is until a call can be claimed, if any is waiting.
pub async fn until_next(pool: &PgPool) -> sqlx::Result<Option<Duration>> {
    const SQL: &str = "SELECT extract(epoch FROM min(due) - now())::float8 FROM outbox WHERE kind = 'stripe'";
    let seconds: Option<f64> = sqlx::query_scalar(SQL).fetch_one(pool).await?;
    Ok(seconds.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default()))
}

impl QueuedCall {
    pub async fn put_off(&self, pool: &PgPool) -> sqlx::Result<()> {
        outbox::put_off(pool, self.id, false).await
    }

    pub async fn remove(&self, pool: &PgPool) -> sqlx::Result<()> {
        sqlx::query("DELETE FROM outbox WHERE id = $1").bind(self.id).execute(pool).await.map(drop)
    }
}
