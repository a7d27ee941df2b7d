//! A world as the service keeps it: whose each player is, who is connected, and what a device may ask.

use base::versioned::{self, Unreadable, Versioned};
use serde::{Deserialize, Serialize};

use super::wire::Farewell;
use crate::pictures::{self, ANIMALS};
use crate::rules::{Action, Millis, PlayerId, Refusal, Request, TabId, World};

/// The most people in a world, and the most devices that may be connected without a player.
pub const MOST_FRIENDS: usize = 12;
/// How long a connection counts without being renewed. It runs out only if its copy of the service has died.
pub const LEASE: Millis = 30_000;

/// One connection of one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// The device. The service derives it from the device's key.
    pub tab: TabId,
    /// Tells this connection from the device's earlier ones.
    pub number: u64,
}

/// A world, and its devices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hosted {
    world: World,
    /// The device that made each person.
    owners: Vec<(PlayerId, TabId)>,
    /// At most one visit for each device, and when its lease runs out.
    visits: Vec<(Visit, Millis)>,
}

impl Versioned for Hosted {
    const VERSION: u32 = 1;
}

impl Hosted {
    /// A world that nobody has come to.
    pub fn new(world: World) -> Self {
        Self { world, owners: Vec::new(), visits: Vec::new() }
    }

    /// Reads a stored one.
    pub fn decode(stored: &str) -> Result<Self, Unreadable> {
        let hosted: Self = versioned::decode(stored)?;
        Ok(Self { world: hosted.world.checked()?, ..hosted })
    }

    /// The whole world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What a device is shown.
    pub fn seen_from(&self, tab: TabId) -> Box<World> {
        Box::new(self.world.seen_by(|player| self.owners.contains(&(player, tab))))
    }

    /// Begins a visit in place of the device's last. Its players come back, with any deal ended.
    pub fn arrive(&mut self, visit: Visit, now: Millis) -> Result<(), Farewell> {
        self.expire(now);
        self.end_visits(|earlier, _| earlier.tab == visit.tab, now);
        let is_onlooker = |tab| self.owners.iter().all(|&(_, owner)| owner != tab);
        let onlookers = self.visits.iter().filter(|(other, _)| is_onlooker(other.tab)).count();
        if is_onlooker(visit.tab) && onlookers >= MOST_FRIENDS {
            return Err(Farewell::Full);
        }
        self.visits.push((visit, now + LEASE));
        let _ = self.apply(visit.tab, Action::Resume(visit.tab), now);
        Ok(())
    }

    /// Ends a visit, unless a later one has taken its place.
    pub fn depart(&mut self, visit: Visit, now: Millis) {
        self.end_visits(|other, _| other == visit, now);
    }

    /// Whether a visit still counts.
    pub fn check(&self, visit: Visit) -> Result<(), Farewell> {
        match self.visits.iter().find(|(other, _)| other.tab == visit.tab) {
            Some(&(current, _)) if current == visit => Ok(()),
            Some(_) => Err(Farewell::Replaced),
            None => Err(Farewell::Interrupted),
        }
    }

    /// Carries out a device's request. It may join, and play its own players, and nothing else.
    pub fn act(&mut self, visit: Visit, action: &Action, now: Millis) -> Result<Result<(), Refusal>, Farewell> {
        self.renew(visit, now)?;
        Ok(match action {
            Action::Join { name, image } => self.join(visit.tab, name, image, now),
            Action::Line { .. } | Action::Tap { .. } => self.apply(visit.tab, action.clone(), now),
            _ => Err(Refusal::NotAllowed),
        })
    }

    /// Whether [`keep_up`](Self::keep_up) has anything to do.
    pub fn needs_upkeep(&self, visit: Visit, now: Millis) -> bool {
        let is_running_out =
            |&(other, ends): &(Visit, Millis)| ends <= now + if other == visit { LEASE / 2 } else { 0 };
        self.is_due(now) || self.visits.iter().any(is_running_out)
    }

    /// Renews a visit, ends those that have run out, and lets time pass.
    pub fn keep_up(&mut self, visit: Visit, now: Millis) -> Result<(), Farewell> {
        self.renew(visit, now)?;
        if self.is_due(now) {
            let _ = self.apply(visit.tab, Action::Tick, now);
        }
        Ok(())
    }

    fn join(&mut self, tab: TabId, name: &str, image: &str, now: Millis) -> Result<(), Refusal> {
        // Every other device would fetch the picture.
        if !ANIMALS.iter().any(|animal| pictures::address(animal) == image) {
            return Err(Refusal::NotAllowed);
        }
        match self.world.named(name) {
            Some(known) if !self.owners.contains(&(known, tab)) => {
                return Err(Refusal::NameOwned(self.world[known].name.clone()));
            }
            None if self.owners.len() >= MOST_FRIENDS => return Err(Refusal::WorldFull(MOST_FRIENDS)),
            _ => {}
        }
        let newcomer = PlayerId(self.world.players.len());
        self.apply(tab, Action::Join { name: name.into(), image: image.into() }, now)?;
        if self.world.players.len() > newcomer.0 {
            self.owners.push((newcomer, tab));
        }
        Ok(())
    }

    fn renew(&mut self, visit: Visit, now: Millis) -> Result<(), Farewell> {
        self.check(visit)?;
        self.visits.iter_mut().filter(|(other, _)| *other == visit).for_each(|(_, ends)| *ends = now + LEASE);
        self.expire(now);
        Ok(())
    }

    fn expire(&mut self, now: Millis) {
        self.end_visits(|_, ends| ends <= now, now);
    }

    fn end_visits(&mut self, is_over: impl Fn(Visit, Millis) -> bool, now: Millis) {
        let ended: Vec<_> = self.visits.extract_if(.., |&mut (visit, ends)| is_over(visit, ends)).collect();
        for (Visit { tab, .. }, _) in ended {
            let _ = self.apply(tab, Action::Disconnect(tab), now);
        }
    }

    fn is_due(&self, now: Millis) -> bool {
        self.world.is_due(now.max(self.world.clock()))
    }

    /// Two copies' clocks may differ. Going by the later keeps the difference from being counted again and again.
    fn apply(&mut self, tab: TabId, action: Action, now: Millis) -> Result<(), Refusal> {
        self.world.apply(&Request { tab, action }, now.max(self.world.clock()))
    }
}
