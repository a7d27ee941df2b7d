//! One screen's part in a shared world. No screen leads, so any of them may close.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use base::versioned;

use super::roll_call::RollCall;
use super::{Link, LinkError, Reply, Signal};
use crate::rules::{Action, Millis, Player, Presence, Refusal, Request, TabId, World};

/// A screen's link, and the latest world that it has seen.
pub struct Client<L> {
    link: L,
    tab: TabId,
    world: RefCell<Rc<World>>,
    roll_call: RefCell<RollCall>,
    is_closed: Cell<bool>,
}

impl<L: Link> Client<L> {
    /// Reaches the world with a first action.
    pub async fn connect(link: L, tab: TabId, action: Action) -> Result<Self, LinkError> {
        let Reply { world, .. } = link.submit(&Request { tab, action }).await?;
        link.broadcast(&Signal::Changed(versioned::encode(&world)));
        Ok(Self::joined(link, tab, world))
    }

    /// A client whose link has reached the world already.
    pub fn joined(link: L, tab: TabId, world: World) -> Self {
        let world = RefCell::new(Rc::new(world));
        Self { link, tab, world, roll_call: RefCell::default(), is_closed: Cell::new(false) }
    }

    /// Its link.
    pub fn link(&self) -> &L {
        &self.link
    }

    /// Its tab.
    pub fn tab(&self) -> TabId {
        self.tab
    }

    /// The latest world that it has seen.
    pub fn world(&self) -> Rc<World> {
        Rc::clone(&self.world.borrow())
    }

    /// Asks the world for something, and passes the new world on.
    pub async fn send(&self, action: Action) -> Result<Result<(), Refusal>, LinkError> {
        let Reply { world, outcome } = self.link.submit(&Request { tab: self.tab, action }).await?;
        if !self.link.is_hosted() {
            self.link.broadcast(&Signal::Changed(versioned::encode(&world)));
        }
        self.adopt(world);
        Ok(outcome)
    }

    /// Takes in what another screen said, and returns what should be sent because of it.
    pub fn hear(&self, signal: Signal) -> Option<Action> {
        match signal {
            _ if self.is_closed.get() => {}
            Signal::Changed(stored) => World::decode(&stored).into_iter().for_each(|world| self.adopt(world)),
            Signal::RollCall => self.link.broadcast(&Signal::Here(self.tab)),
            Signal::Here(tab) => self.roll_call.borrow_mut().answered(tab),
            Signal::Closing(tab) => return Some(Action::Disconnect(tab)),
        }
        self.comeback()
    }

    /// Calls the roll, and returns what should be sent by now. Call it about once a second.
    pub fn beat(&self, now: Millis) -> Vec<Action> {
        if self.link.is_hosted() {
            return Vec::new();
        }
        let world = self.world();
        let tabs = || world.players.iter().filter_map(Player::tab);
        let gone = self.roll_call.borrow_mut().call(tabs().filter(|&tab| tab != self.tab));
        self.link.broadcast(&Signal::RollCall);
        let tick = (tabs().any(|tab| tab == self.tab) && world.is_due(now)).then_some(Action::Tick);
        gone.into_iter().map(Action::Disconnect).chain(self.comeback()).chain(tick).collect()
    }

    /// Says goodbye, in a way that needs no waiting.
    pub fn close(&self) {
        self.is_closed.set(true);
        self.link.broadcast(&Signal::Closing(self.tab));
    }

    /// Takes the goodbye back, when the browser shows the same page again.
    pub fn reopen(&self) {
        self.is_closed.set(false);
    }

    /// A tab that was frozen and taken for gone brings its players back.
    fn comeback(&self) -> Option<Action> {
        let was_dropped = self.world().players.iter().any(|player| player.presence == Presence::Dropped(self.tab));
        (was_dropped && !self.is_closed.get()).then_some(Action::Resume(self.tab))
    }

    /// Takes the host's word for the world, even for an older one, as after a backup is restored.
    pub fn reset(&self, world: World) {
        self.world.replace(Rc::new(world));
    }

    /// Takes up a world if it is the latest. News from different screens can arrive out of order.
    pub fn adopt(&self, world: World) {
        if world.revision > self.world().revision {
            self.world.replace(Rc::new(world));
        }
    }
}
