//! A world in memory: for tests, and for a browser that will not store one.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Link, LinkError, Reply, Signal};
use crate::rules::{Millis, Request, World};

type Inbox = RefCell<Vec<Signal>>;

/// One screen's link to a world in memory.
#[derive(Clone)]
pub struct Memory {
    world: Rc<RefCell<World>>,
    inboxes: Rc<RefCell<Vec<Inbox>>>,
    place: usize,
    clock: Rc<dyn Fn() -> Millis>,
}

impl Memory {
    /// The first link to a world.
    pub fn new(world: World, clock: impl Fn() -> Millis + 'static) -> Self {
        let inboxes = Rc::new(RefCell::new(vec![Inbox::default()]));
        Self { world: Rc::new(RefCell::new(world)), inboxes, place: 0, clock: Rc::new(clock) }
    }

    /// A link to the same world for another screen.
    pub fn another(&self) -> Self {
        let mut inboxes = self.inboxes.borrow_mut();
        inboxes.push(Inbox::default());
        Self { place: inboxes.len() - 1, ..self.clone() }
    }

    /// What the other screens have said since this was last called.
    pub fn take_signals(&self) -> Vec<Signal> {
        self.inboxes.borrow()[self.place].take()
    }
}

impl Link for Memory {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        let mut world = self.world.borrow_mut();
        let outcome = world.apply(request, (self.clock)());
        Ok(Reply { world: world.clone(), outcome })
    }

    fn broadcast(&self, signal: &Signal) {
        for (_, inbox) in self.inboxes.borrow().iter().enumerate().filter(|&(place, _)| place != self.place) {
            inbox.borrow_mut().push(signal.clone());
        }
    }
}
