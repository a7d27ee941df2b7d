//! Whether the database takes writes. One whose disk is full, or that has become a standby, still answers reads.

use std::time::Duration;

use tokio::time::Instant;

use super::{PostgresStore, begin};

/// A new table must grow a file, where a change to an old one may find room within it. It takes about 100 KB.
const PROBE: &str = "CREATE TEMPORARY TABLE probe ON COMMIT DROP AS SELECT generate_series(1, 3000)";
const NO_PRIVILEGE: &str = "42501";
/// Anyone may ask, so a good answer stands for this long.
const TRUSTED_FOR: Duration = Duration::from_secs(5);

impl PostgresStore {
    /// Why the database refuses to write, in its own words, if it does. The error is for one that does not answer.
    pub(crate) async fn write_fault(&self) -> sqlx::Result<Option<String>> {
        let mut last = self.last_write.0.lock().await;
        if last.is_some_and(|at| at.elapsed() < TRUSTED_FOR) {
            drop(last);
            return sqlx::query("SELECT 1").execute(&self.pool).await.map(|_| None);
        }
        let mut transaction = begin(&self.pool).await?;
        match sqlx::query(PROBE).persistent(false).execute(&mut *transaction).await {
            Ok(_) => transaction.commit().await?,
            // A role that may make no temporary table cannot tell.
            Err(sqlx::Error::Database(cause)) if cause.code().is_some_and(|code| code == NO_PRIVILEGE) => {}
            Err(sqlx::Error::Database(cause)) => return Ok(Some(cause.message().into())),
            Err(other) => return Err(other),
        }
        *last = Some(Instant::now());
        Ok(None)
    }
}
