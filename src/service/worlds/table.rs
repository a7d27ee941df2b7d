//! One world in play on this copy: its latest state, and the one way to change it.

use std::sync::Arc;

use tokio::sync::{Mutex, watch};
use trade::link::Hosted;
use trade::link::wire::Farewell;

use crate::store::worlds::{Stored, WorldStore};

/// It lasts as long as a socket here is at it.
pub struct Table {
    store: Arc<WorldStore>,
    id_hash: String,
    /// Only ever what the database has committed.
    latest: watch::Sender<Arc<Stored>>,
    /// Held over each read or write, so that this copy's sockets do not race each other.
    turn: Mutex<()>,
}

impl Table {
    pub async fn load(store: Arc<WorldStore>, id_hash: String) -> Result<Self, Farewell> {
        let latest = watch::Sender::new(Arc::new(store.load(&id_hash).await?));
        Ok(Self { store, id_hash, latest, turn: Mutex::default() })
    }

    pub fn latest(&self) -> Arc<Stored> {
        Arc::clone(&self.latest.borrow())
    }

    pub fn watch(&self) -> watch::Receiver<Arc<Stored>> {
        self.latest.subscribe()
    }

    /// Makes a change and stores it. If another copy has written first, the change is made again to what that wrote.
    pub async fn change<T>(&self, change: impl Fn(&mut Hosted) -> Result<T, Farewell>) -> Result<T, Farewell> {
        let turn = self.turn.lock().await;
        let (outcome, version) = loop {
            let latest = self.latest();
            let mut next = Stored { version: latest.version + 1, hosted: latest.hosted.clone() };
            let outcome = change(&mut next.hosted)?;
            if self.store.replace(&self.id_hash, &next).await? {
                self.latest.send_replace(Arc::new(next));
                break (outcome, latest.version + 1);
            }
            self.reload().await?;
        };
        drop(turn);
        // The change stands whatever comes of this. A copy that does not hear of it finds out at its next write.
        let _ = self.store.announce(&self.id_hash, version).await;
        Ok(outcome)
    }

    /// Reads the world again soon, unless it has this version by then.
    pub fn catch_up(self: Arc<Self>, version: i64) {
        if self.latest().version < version {
            tokio::spawn(async move {
                let _turn = self.turn.lock().await;
                if self.latest().version < version {
                    // Its sockets meet the same failure at their next write.
                    let _ = self.reload().await;
                }
            });
        }
    }

    async fn reload(&self) -> Result<(), Farewell> {
        self.latest.send_replace(Arc::new(self.store.load(&self.id_hash).await?));
        Ok(())
    }
}
