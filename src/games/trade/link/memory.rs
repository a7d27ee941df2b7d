//! A world in memory, for a browser that will not store one.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Link, LinkError, Reply, Signal};
use crate::rules::{Millis, Request, World};

/// A link to a world that no other screen has.
#[derive(Clone)]
pub struct Memory {
    world: Rc<RefCell<World>>,
    clock: fn() -> Millis,
}

impl Memory {
    /// The link to a world.
    pub fn new(world: World, clock: fn() -> Millis) -> Self {
        Self { world: Rc::new(RefCell::new(world)), clock }
    }
}

impl Link for Memory {
    async fn submit(&self, request: &Request) -> Result<Reply, LinkError> {
        let mut world = self.world.borrow_mut();
        let outcome = world.apply(request, (self.clock)());
        Ok(Reply { world: world.clone(), outcome })
    }

    fn broadcast(&self, _: &Signal) {}
}
