//! Choosing a link: a world with friends, or the browser's shared world, or failing that, one in memory.

use std::cell::Cell;
use std::rc::Rc;

use futures_channel::oneshot;
use web::platform::{clock, random};

use super::files::Files;
use super::friends::{Service, device_key};
use crate::link::wire::Farewell;
use crate::link::{Client, Link, LinkError, Memory, News, Remote, Reply, Signal, Socket, Tabs};
use crate::rules::{Action, Request, TabId, World};

pub enum Connection {
    Shared(Box<Tabs>),
    /// This tab plays by itself, for this reason.
    Alone(Memory, LinkError),
    Friends(Remote, Rc<Socket>),
}

pub async fn connect(files: &Files, heard: impl Fn(Signal) + 'static) -> Result<Client<Connection>, LinkError> {
    let world = World::new(files.atlas.clone(), files.catalogue.clone(), clock::milliseconds(), random::seed());
    let tab = TabId(random::seed());
    let furnish = Action::Furnish(files.atlas.clone(), files.catalogue.clone());
    let shared = Connection::Shared(Box::new(Tabs::new(world.clone(), heard)));
    match Client::connect(shared, tab, furnish).await {
        Err(why) => {
            Client::connect(Connection::Alone(Memory::new(world, clock::milliseconds), why), tab, Action::Tick).await
        }
        connected => connected,
    }
}

/// Waits for the service's welcome. `heard` gets the news that follows it.
pub async fn join_friends(
    service: &Service,
    world: &str,
    heard: impl Fn(News) + 'static,
) -> Result<Client<Connection>, Farewell> {
    let (greet, greeting) = oneshot::channel();
    let greet = Cell::new(Some(greet));
    let remote = Remote::new(world, &device_key());
    let socket = Socket::open(service.socket_address(), remote.clone(), move |news| match greet.take() {
        Some(greet) => drop(greet.send(news)),
        None => heard(news),
    });
    match greeting.await {
        Ok(News::Joined(tab, world)) => Ok(Client::joined(Connection::Friends(remote, socket), tab, world)),
        Ok(News::Ended(why)) => Err(why),
        Ok(News::Changed(_)) | Err(_) => Err(Farewell::Misunderstood),
    }
}

impl Link for Connection {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        match self {
            Self::Shared(tabs) => tabs.submit(request).await,
            Self::Alone(memory, _) => memory.submit(request).await,
            Self::Friends(remote, _) => remote.submit(request).await,
        }
    }

    fn broadcast(&self, signal: &Signal) {
        match self {
            Self::Shared(tabs) => tabs.broadcast(signal),
            Self::Alone(memory, _) => memory.broadcast(signal),
            Self::Friends(remote, _) => remote.broadcast(signal),
        }
    }

    fn is_hosted(&self) -> bool {
        matches!(self, Self::Friends(..))
    }
}
