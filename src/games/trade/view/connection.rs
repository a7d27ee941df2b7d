//! Choosing a link: the browser's shared world, or failing that, one in memory.

use super::files::Files;
use crate::games::trade::link::{Client, Link, LinkError, Memory, Reply, Signal, Tabs};
use crate::games::trade::rules::{Action, Request, TabId, World};
use crate::platform::{clock, random};

pub enum Connection {
    Shared(Box<Tabs>),
    /// This tab plays by itself, for this reason.
    Alone(Memory, LinkError),
}

pub async fn connect(files: &Files, heard: impl Fn(Signal) + 'static) -> Result<Client<Connection>, LinkError> {
    let world = World::new(files.atlas.clone(), files.catalogue.clone(), clock::milliseconds(), random::seed());
    let (tab, furnish) = (TabId(random::seed()), Action::Furnish(files.atlas.clone(), files.catalogue.clone()));
    let shared = Connection::Shared(Box::new(Tabs::new(world.clone(), heard)));
    match Client::connect(shared, tab, furnish).await {
        Err(why) => {
            Client::connect(Connection::Alone(Memory::new(world, clock::milliseconds), why), tab, Action::Tick).await
        }
        connected => connected,
    }
}

impl Link for Connection {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        match self {
            Self::Shared(tabs) => tabs.submit(request).await,
            Self::Alone(memory, _) => memory.submit(request).await,
        }
    }

    fn broadcast(&self, signal: &Signal) {
        match self {
            Self::Shared(tabs) => tabs.broadcast(signal),
            Self::Alone(memory, _) => memory.broadcast(signal),
        }
    }
}
