//! Counting requests, across all copies.

use super::PostgresStore;

/// A minute starts with a client's first request, and the next with its first request after that.
const COUNT: &str = "INSERT INTO rates AS old VALUES ($1, now(), 1) ON CONFLICT (client_hash) DO UPDATE SET \
    requests = CASE WHEN old.since > now() - INTERVAL '1 minute' THEN old.requests + 1 ELSE 1 END, \
    since = CASE WHEN old.since > now() - INTERVAL '1 minute' THEN old.since ELSE now() END \
    RETURNING requests, 60 - floor(extract(epoch FROM now() - since))::integer";

impl PostgresStore {
    /// Counts one request under a key. It returns how many there have been this minute, and its seconds left.
    pub(crate) async fn count_request(&self, key: &str) -> sqlx::Result<(i32, i32)> {
        sqlx::query_as(COUNT).bind(key).fetch_one(&self.pool).await
    }

    /// Makes the counts of requests and the rations of mail as they would be so many seconds later.
    pub(crate) async fn age_limits(&self, seconds: i64) -> sqlx::Result<()> {
        for statement in [
            "UPDATE rates SET since = since - $1 * INTERVAL '1 second'",
            "UPDATE mail_rations SET tried = tried - $1 * INTERVAL '1 second'",
            "UPDATE outbox SET due = due - $1 * INTERVAL '1 second' WHERE pause = 'rationed'",
        ] {
            sqlx::query(statement).bind(seconds).execute(&self.pool).await?;
        }
        Ok(())
    }
}
