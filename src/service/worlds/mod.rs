//! Trading Post between devices. Worlds live in PostgreSQL, and any copy of the service can serve any of them.
//!
//! The games have connections, sockets and a pace of their own, so that bookings never wait behind them.

mod device;
mod making;
mod pace;
mod seat;
mod socket_limit;
mod table;

pub use making::{NotMade, make_world};
pub use seat::serve;

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::{Mutex, Notify, watch};
use trade::link::wire::Farewell;
use trade::rules::Millis;

use super::Fatal;
use super::settings::Settings;
use crate::store::worlds::WorldStore;
use pace::quota;
use socket_limit::{Permit, SocketLimit};
use table::Table;

/// All the reads and writes of worlds that one copy does in a second. Any more wait their turn.
const WORK: Quota = quota(600, 150);
/// Anyone may ask for a world, so those who ask too fast are refused. A queue of them would hold up every move.
const NEW_WORLDS: Quota = quota(20, 100);
const STOPPING_TIMEOUT: Duration = Duration::from_secs(3);

/// What this copy holds for the games.
pub struct Games {
    store: Arc<WorldStore>,
    /// The worlds that have a socket here, by the hash of their id.
    tables: Mutex<HashMap<String, Weak<Table>>>,
    first_table: Notify,
    socket_limit: SocketLimit,
    making: DefaultDirectRateLimiter,
    /// Each socket holds a receiver until it has finished.
    is_stopping: watch::Sender<bool>,
}

impl Games {
    /// It opens no connection until one is needed.
    pub fn new(settings: &Settings) -> Result<Self, sqlx::Error> {
        let rate_limiter = RateLimiter::direct(WORK);
        Ok(Self {
            store: Arc::new(WorldStore::new(settings.game_database_url(), settings.game_connections, rate_limiter)?),
            tables: Mutex::default(),
            first_table: Notify::new(),
            socket_limit: SocketLimit::new(settings.game_sockets.into(), settings.game_sockets_per_client.into()),
            making: RateLimiter::direct(NEW_WORLDS),
            is_stopping: watch::Sender::new(false),
        })
    }

    /// Leave to hold one more socket, unless this copy or this client has all that it may.
    pub fn admit(&self, client_hash: &str) -> Option<Permit> {
        self.socket_limit.admit(client_hash)
    }

    /// Keeps this copy's worlds up with the other copies' writes, until its connection is lost.
    pub async fn listen(&self) -> Result<(), Fatal> {
        if self.in_play().await.is_empty() {
            self.first_table.notified().await;
        }
        let mut announcements = self.store.listen().await?;
        // Anything may have been announced while nothing was listening.
        self.in_play().await.into_iter().for_each(|table| table.catch_up(i64::MAX));
        while let Some((id_hash, version)) = announcements.next().await? {
            if let Some(table) = self.find(&id_hash).await {
                table.catch_up(version);
            }
        }
        Ok(())
    }

    /// Erases the worlds that nobody has used for a day.
    pub async fn forget(&self) -> Result<(), Fatal> {
        Ok(self.store.erase_unused().await?)
    }

    /// Closes every socket, which the HTTP server has let go of, so that its device turns to another copy.
    pub async fn stop(&self) {
        self.is_stopping.send_replace(true);
        let finish = async {
            self.is_stopping.closed().await;
            self.store.close().await;
        };
        let _ = tokio::time::timeout(STOPPING_TIMEOUT, finish).await;
    }

    async fn table(&self, id_hash: String) -> Result<Arc<Table>, Farewell> {
        if let Some(table) = self.find(&id_hash).await {
            return Ok(table);
        }
        let loaded = Arc::new(Table::load(Arc::clone(&self.store), id_hash.clone()).await?);
        let mut tables = self.tables.lock().await;
        tables.retain(|_, table| table.strong_count() > 0);
        // Another socket may have loaded it meanwhile.
        let table = tables.get(&id_hash).and_then(Weak::upgrade).unwrap_or(loaded);
        tables.insert(id_hash, Arc::downgrade(&table));
        self.first_table.notify_one();
        Ok(table)
    }

    async fn find(&self, id_hash: &str) -> Option<Arc<Table>> {
        self.tables.lock().await.get(id_hash)?.upgrade()
    }

    async fn in_play(&self) -> Vec<Arc<Table>> {
        self.tables.lock().await.values().filter_map(Weak::upgrade).collect()
    }
}

fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond().unsigned_abs()
}
