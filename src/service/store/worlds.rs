//! Worlds in PostgreSQL, through a pool that bookings do not use.

use std::time::Duration;

use base::versioned;
use governor::DefaultDirectRateLimiter;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{PgExecutor, PgPool};
use trade::link::Hosted;
use trade::link::wire::Farewell;

use super::{Lock, connect_options};
use crate::settings::Settings;

const CHANNEL: &str = "trade_worlds";
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct WorldStore {
    pool: PgPool,
    rate_limiter: DefaultDirectRateLimiter,
}

/// A world as one write left it.
pub struct Stored {
    pub version: i64,
    pub hosted: Hosted,
}

/// The writes that any copy makes.
pub struct Announcements(PgListener);

impl WorldStore {
    pub fn new(url: &str, connections: u32, rate_limiter: DefaultDirectRateLimiter) -> Result<Self, sqlx::Error> {
        let options = PgPoolOptions::new().max_connections(connections).acquire_timeout(TIMEOUT);
        // A dead connection costs a device one reconnection, and a ping would cost every move a round trip.
        Ok(Self { pool: options.test_before_acquire(false).connect_lazy_with(connect_options(url)?), rate_limiter })
    }

    pub async fn has_room(&self, maker_hash: &str, settings: &Settings) -> Result<bool, sqlx::Error> {
        has_room(&self.pool, maker_hash, settings).await
    }

    /// Stores a new world if there is still room, and says whether there was.
    pub async fn insert(
        &self,
        id_hash: &str,
        maker_hash: &str,
        hosted: &Hosted,
        settings: &Settings,
    ) -> Result<bool, sqlx::Error> {
        let mut transaction = super::begin(&self.pool).await?;
        Lock::Worlds.take(&mut transaction).await?;
        if !has_room(&mut *transaction, maker_hash, settings).await? {
            return Ok(false);
        }
        let insert = sqlx::query("INSERT INTO trade_worlds (id_hash, maker_hash, record) VALUES ($1, $2, $3)");
        insert.bind(id_hash).bind(maker_hash).bind(versioned::encode(hosted)).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn load(&self, id_hash: &str) -> Result<Stored, Farewell> {
        self.rate_limiter.until_ready().await;
        let select = "SELECT version, record FROM trade_worlds WHERE id_hash = $1 AND used > now() - INTERVAL '1 day'";
        let row: Option<(i64, String)> =
            sqlx::query_as(select).bind(id_hash).fetch_optional(&self.pool).await.map_err(interrupted)?;
        let (version, record) = row.ok_or(Farewell::NoSuchWorld)?;
        let hosted = Hosted::decode(&record).map_err(|why| {
            tracing::warn!(%why, "a game's world cannot be read");
            Farewell::Unreadable
        })?;
        Ok(Stored { version, hosted })
    }

    /// Writes a world over the version before it, and says whether that was still the latest.
    pub async fn replace(&self, id_hash: &str, next: &Stored) -> Result<bool, Farewell> {
        self.rate_limiter.until_ready().await;
        let update = "UPDATE trade_worlds SET version = $2, record = $3, used = now() \
                      WHERE id_hash = $1 AND version = $2 - 1";
        let update = sqlx::query(update).bind(id_hash).bind(next.version).bind(versioned::encode(&next.hosted));
        Ok(update.execute(&self.pool).await.map_err(interrupted)?.rows_affected() == 1)
    }

    /// Tells the other copies of a write. This is apart from the write, because commits that notify take turns at the
    /// disk.
    pub async fn announce(&self, id_hash: &str, version: i64) -> Result<(), Farewell> {
        let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(format!("{id_hash} {version}"));
        notify.execute(&self.pool).await.map_err(interrupted)?;
        Ok(())
    }

    /// It keeps one of the pool's connections.
    pub async fn listen(&self) -> Result<Announcements, sqlx::Error> {
        let mut listener = PgListener::connect_with(&self.pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Announcements(listener))
    }

    pub async fn erase_unused(&self) -> Result<(), sqlx::Error> {
        sqlx::query("DELETE FROM trade_worlds WHERE used <= now() - INTERVAL '1 day'").execute(&self.pool).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

impl Announcements {
    /// The hash of a world's id, and its new version. `None` means that the connection was lost.
    pub async fn next(&mut self) -> Result<Option<(String, i64)>, sqlx::Error> {
        Ok(self.0.try_recv().await?.and_then(|notification| {
            let (id_hash, version) = notification.payload().split_once(' ')?;
            Some((id_hash.to_owned(), version.parse().ok()?))
        }))
    }
}

async fn has_room(executor: impl PgExecutor<'_>, maker_hash: &str, settings: &Settings) -> Result<bool, sqlx::Error> {
    let count = "SELECT count(*) < $1 AND count(*) FILTER (WHERE maker_hash = $2) < $3 FROM trade_worlds";
    let count = sqlx::query_scalar(count).bind(i64::from(settings.game_worlds)).bind(maker_hash);
    count.bind(i64::from(settings.game_worlds_per_client)).fetch_one(executor).await
}

fn interrupted(error: sqlx::Error) -> Farewell {
    // Its message leaves out the detail in which PostgreSQL quotes the row.
    tracing::error!(%error, "the database failed a game");
    Farewell::Interrupted
}
