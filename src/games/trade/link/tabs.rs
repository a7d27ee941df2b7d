//! The world that a browser's tabs share.
//!
//! It is one record in IndexedDB, which runs one read-write transaction at a time across all tabs
//! and undoes that of a tab that dies. So every tab applies its own requests, with no leader and no
//! lock. Signals go by `BroadcastChannel`.

use base::versioned::{self, Unreadable};
use wasm_bindgen::JsValue;
use web::platform::channel::Channel;
use web::platform::clock;
use web::platform::database::{Database, DatabaseError};

use super::{Link, LinkError, Reply, Signal};
use crate::rules::{Request, World};

const DATABASE: Database = Database { name: "hoa-hari-trade", version: 1, store: "worlds", indexes: &[] };
const KEY: &str = "world";

/// One tab's link to the browser's world.
pub struct Tabs {
    channel: Channel,
    first_world: World,
}

impl Tabs {
    /// Listens until dropped. `first_world` is used whenever nothing is stored.
    pub fn new(first_world: World, heard: impl Fn(Signal) + 'static) -> Self {
        let channel =
            Channel::listen(DATABASE.name, move |message| versioned::decode(&message).into_iter().for_each(&heard));
        Self { channel, first_world }
    }
}

impl Link for Tabs {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        let transaction = DATABASE.write().await?;
        let stored = transaction.store().get(JsValue::from(KEY))?.await?;
        // Read only now that the other tabs are shut out, so that times follow the order of requests.
        let now = clock::milliseconds();
        let mut world = match stored {
            Some(stored) => World::decode(&stored.as_string().unwrap_or_default())?,
            None => {
                // Should the storage have been cleared in mid-game, this must outrank every copy of the old world.
                let mut world = self.first_world.clone();
                world.revision = now;
                world
            }
        };
        let outcome = world.apply(request, now);
        transaction.store().put(&versioned::encode(&world).into(), Some(&KEY.into()))?.await?;
        transaction.commit().await?;
        Ok(Reply { world, outcome })
    }

    fn broadcast(&self, signal: &Signal) {
        self.channel.send(&versioned::encode(signal));
    }
}

impl From<DatabaseError> for LinkError {
    fn from(error: DatabaseError) -> Self {
        match error {
            DatabaseError::Newer => Unreadable::Newer.into(),
            DatabaseError::Unavailable => Self::Unavailable,
        }
    }
}

impl From<idb::Error> for LinkError {
    fn from(error: idb::Error) -> Self {
        DatabaseError::from(error).into()
    }
}
