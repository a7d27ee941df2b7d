//! The rules of the chase and of the hunt.
//!
//! Every run ends. Each step brings her 10 px nearer to the nearest thing of the kind that she
//! wants, and that kind changes only when she eats, fires or hits. Each of those uses up a sandwich
//! or a zombie. A shot starts within 150 px and gains 25 px a tick, so it always hits.

use kit::geometry::Point;

use super::crowd::{Crowd, Member};
use super::{Aim, Deed, Ending, Shot, Tick, Tomb};

/// She fires at a zombie that is closer than this.
pub const FIRING_RANGE: f64 = 150.0;
/// What a shot or a meeting with a zombie costs. With less than this, she is hungry.
pub const SHOT_COST: i32 = 3;
const SANDWICH_ENERGY: i32 = 5;
const MEETING_DISTANCE: f64 = 50.0;
const STEP: f64 = 10.0;
const SHOT_STEP: f64 = 25.0;
const HIT_DISTANCE: f64 = 25.0;

/// A run, as an iterator of its ticks. The last one has an [`Ending`].
#[derive(Clone, Debug)]
pub struct Simulation {
    player: Point,
    energy: i32,
    zombies: Crowd,
    sandwiches: Crowd,
    treasure: Option<Point>,
    /// Where the flying shot is, and its zombie.
    shot: Option<(Point, Member)>,
    has_ended: bool,
}

impl Simulation {
    /// A run that has not had its first tick.
    pub fn new(tomb: &Tomb) -> Self {
        Self {
            player: tomb.player,
            energy: tomb.energy,
            zombies: Crowd::new(&tomb.zombies),
            sandwiches: Crowd::new(&tomb.sandwiches),
            treasure: tomb.treasure,
            shot: None,
            has_ended: false,
        }
    }

    fn chase(&mut self) -> Tick {
        if self.zombies.within(MEETING_DISTANCE, self.player).is_some() {
            self.energy -= SHOT_COST;
            return self.end(Ending::MetZombie);
        }
        let deed = self.eat();
        let (crowd, aim, otherwise) = if self.is_hungry() {
            (&mut self.sandwiches, Aim::Sandwich, Ending::NoSandwich)
        } else {
            (&mut self.zombies, Aim::Zombie, Ending::NoZombie)
        };
        let tick = match crowd.nearest(self.player) {
            Some(target) => self.step(aim, target.at),
            None => self.end(otherwise),
        };
        Tick { deed, ..tick }
    }

    fn hunt(&mut self, treasure: Point) -> Tick {
        if self.zombies.is_empty() && self.player.is_within(MEETING_DISTANCE, treasure) {
            return self.end(Ending::Success);
        }
        if self.is_hungry() && !self.zombies.is_empty() && self.sandwiches.is_empty() && self.shot.is_none() {
            return self.end(Ending::Exhausted);
        }
        let deed = self.eat().or_else(|| self.fire());
        let (aim, target) = self.quarry().unwrap_or((Aim::Treasure, treasure));
        let tick = self.step(aim, target);
        Tick { deed, shot: self.fly(), ..tick }
    }

    /// What she makes for in a hunt, while any zombie is left.
    fn quarry(&mut self) -> Option<(Aim, Point)> {
        let (aim, crowd) = match (self.is_hungry(), self.sandwiches.is_empty()) {
            _ if self.zombies.is_empty() => return None,
            (false, _) => (Aim::Zombie, &mut self.zombies),
            (true, true) => (Aim::ZombieWhileHungry, &mut self.zombies),
            (true, false) => (Aim::Sandwich, &mut self.sandwiches),
        };
        Some((aim, crowd.nearest(self.player)?.at))
    }

    fn is_hungry(&self) -> bool {
        self.energy < SHOT_COST
    }

    fn eat(&mut self) -> Option<Deed> {
        let sandwich = self.sandwiches.within(MEETING_DISTANCE, self.player)?;
        self.sandwiches.remove(sandwich);
        self.energy += SANDWICH_ENERGY;
        Some(Deed::Ate(sandwich.index))
    }

    /// Hunger does not stop her firing, so her energy can fall below zero.
    fn fire(&mut self) -> Option<Deed> {
        if self.shot.is_some() {
            return None;
        }
        self.shot = Some((self.player, self.zombies.within(FIRING_RANGE, self.player)?));
        self.energy -= SHOT_COST;
        Some(Deed::Fired)
    }

    fn fly(&mut self) -> Option<Shot> {
        let (from, zombie) = self.shot.take()?;
        let at = from.towards(zombie.at, SHOT_STEP);
        let has_hit = at.is_within(HIT_DISTANCE, zombie.at);
        if has_hit {
            self.zombies.remove(zombie);
        } else {
            self.shot = Some((at, zombie));
        }
        Some(Shot { at, hit: has_hit.then_some(zombie.index) })
    }

    fn step(&mut self, aim: Aim, target: Point) -> Tick {
        let before = self.standing();
        self.player = self.player.towards(target, STEP);
        Tick { to: self.player, step: Some((aim, target)), ..before }
    }

    fn end(&mut self, ending: Ending) -> Tick {
        self.has_ended = true;
        Tick { ending: Some(ending), ..self.standing() }
    }

    fn standing(&self) -> Tick {
        let Self { player, energy, .. } = *self;
        Tick { from: player, to: player, energy, deed: None, step: None, shot: None, ending: None }
    }
}

impl Iterator for Simulation {
    type Item = Tick;

    fn next(&mut self) -> Option<Tick> {
        (!self.has_ended).then(|| match self.treasure {
            Some(treasure) => self.hunt(treasure),
            None => self.chase(),
        })
    }
}
