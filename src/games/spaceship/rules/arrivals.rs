//! When and where enemies appear: the game's only use of chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Enemy, Field, SECOND, Ship, Side};

/// The first few come in a rush, so that there is something to do at once.
const OPENING_RUSH: u32 = 4;
const RUSH_GAP_STEPS: u32 = SECOND / 2;
/// After that, the gap shrinks evenly from the first of these to the second over the whole game.
const GAP_SECONDS: (f64, f64) = (1.7, 0.8);
/// Nothing appears this near the ship.
const CLEARANCE: f64 = 70.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Arrivals {
    chance: Xoshiro256PlusPlus,
    steps_to_next: u32,
    /// How many there have been.
    pub count: u32,
}

impl Arrivals {
    pub fn new(seed: u64) -> Self {
        Self { chance: Xoshiro256PlusPlus::seed_from_u64(seed), steps_to_next: 0, count: 0 }
    }

    /// The enemy that appears in this step, if one does. `progress` runs from 0 to 1 over the game.
    pub fn step(&mut self, progress: f64, field: Field, ship: &Ship) -> Option<Enemy> {
        self.steps_to_next = self.steps_to_next.saturating_sub(1);
        if self.steps_to_next > 0 {
            return None;
        }
        self.count += 1;
        let gap = (GAP_SECONDS.0 + (GAP_SECONDS.1 - GAP_SECONDS.0) * progress) * f64::from(SECOND);
        self.steps_to_next = if self.count < OPENING_RUSH { RUSH_GAP_STEPS } else { gap as u32 };
        Some(self.newcomer(field, ship))
    }

    /// An enemy at any point of its life, to make up a crowd.
    pub fn extra(&mut self, field: Field, ship: &Ship) -> Enemy {
        Enemy { age: self.chance.random_range(0..Enemy::ACROSS), ..self.newcomer(field, ship) }
    }

    fn newcomer(&mut self, field: Field, ship: &Ship) -> Enemy {
        let side = Side::ALL[self.chance.random_range(0..Side::ALL.len())];
        let from = self.chance.random();
        let to = self.chance.random();
        let enemy = Enemy::new(field, side, from, to);
        // The ship cannot be near two opposite sides.
        if ship.touches(enemy.root, CLEARANCE) { Enemy::new(field, side.opposite(), from, to) } else { enemy }
    }
}
