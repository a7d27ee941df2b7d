//! A world at the service. This is a device's half of the conversation, over any socket that is given to it.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use base::versioned;
use futures_channel::oneshot;

use super::wire::{Farewell, MESSAGE_LIMIT, ToDevice, ToService};
use super::{Link, LinkError, Reply, Signal};
use crate::rules::{Millis, Refusal, Request, TabId, World};

/// A device's link to a world with friends. It outlives its sockets, and its clones are the same link.
#[derive(Clone)]
pub struct Remote {
    hello: ToService,
    line: Rc<RefCell<Option<Line>>>,
}

/// One open socket.
struct Line {
    send: Box<dyn Fn(String)>,
    /// The requests that wait for their answers, oldest first.
    waiting: VecDeque<oneshot::Sender<Reply>>,
}

/// What a message from the service means for the screen.
pub enum News {
    /// The link is up, for the first time or again.
    Joined(TabId, World),
    /// The world has moved on.
    Changed(World),
    /// The service is closing the socket.
    Ended(Farewell),
}

impl Remote {
    /// A link to the world with an id, for the device with a key. It has no socket yet.
    pub fn new(world: &str, key: &str) -> Self {
        Self { hello: ToService::Hello { world: world.into(), key: key.into() }, line: Rc::default() }
    }

    /// Begins to use a socket that has opened.
    pub fn opened(&self, send: impl Fn(String) + 'static) {
        self.line.replace(Some(Line { send: Box::new(send), waiting: VecDeque::new() }));
        self.say(&self.hello);
    }

    /// Lets the socket go. A request that had no answer is never sent again, since it may have been carried out.
    pub fn closed(&self) {
        self.line.take();
    }

    /// Takes in a message that arrived when the device's clock said `now`.
    pub fn received(&self, message: &str, now: Millis) -> Option<News> {
        self.understand(message, now).unwrap_or(Some(News::Ended(Farewell::Misunderstood)))
    }

    fn understand(&self, message: &str, now: Millis) -> Result<Option<News>, versioned::Unreadable> {
        let arrived = |mut world: Box<World>| {
            world.set_clock(now);
            world.checked()
        };
        Ok(match versioned::decode(message)? {
            ToDevice::Welcome { tab, world } => Some(News::Joined(tab, arrived(world)?)),
            ToDevice::Changed(world) => Some(News::Changed(arrived(world)?)),
            ToDevice::Goodbye(why) => Some(News::Ended(why)),
            ToDevice::RollCall => {
                self.say(&ToService::Here);
                None
            }
            ToDevice::Done { world, refusal } => {
                let reply =
                    Reply { world: arrived(world)?, outcome: refusal.map(Refusal::Relayed).map_or(Ok(()), Err) };
                let asker = self.line.borrow_mut().as_mut().and_then(|line| line.waiting.pop_front());
                asker.and_then(|asker| asker.send(reply).err()).map(|unwanted| News::Changed(unwanted.world))
            }
        })
    }

    fn say(&self, message: &ToService) {
        if let Some(line) = &*self.line.borrow() {
            (line.send)(versioned::encode(message));
        }
    }
}

impl Link for Remote {
    /// The request's tab is not sent. The service knows whose socket this is.
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        let message = ToService::Act(request.action.clone());
        if versioned::encode(&message).len() > MESSAGE_LIMIT {
            return Err(LinkError::TooLarge);
        }
        let (asker, answer) = oneshot::channel();
        self.line.borrow_mut().as_mut().ok_or(LinkError::Offline)?.waiting.push_back(asker);
        self.say(&message);
        answer.await.map_err(|_| LinkError::Unanswered)
    }

    fn broadcast(&self, _: &Signal) {}

    fn is_hosted(&self) -> bool {
        true
    }
}
