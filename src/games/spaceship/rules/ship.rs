//! The ship: how it moves, which way it faces, what touches it, and when its gun may fire.

use kit::geometry::Point;

use super::{Facing, Field, Motion, SECOND, Shot};

/// The cockpit's centre and radius, and half the length and the radius of the hull, as `ship.svg` draws them.
const DOME: (Point, f64) = (Point::new(0.0, -6.0), 21.0);
const HULL: (f64, f64) = (34.0, 16.0);
/// The hull and the gun are this far below the ship's centre.
const KEEL: f64 = 6.0;
const RELOAD_STEPS: u32 = SECOND / 4;
/// How much of [`Ship::turn`]'s range of 2 is covered in a step.
const TURN_SPEED: f64 = 0.4;
/// A finger this near, along either axis, has been reached. Without it, a trembling finger would spin the ship.
const NEAR_ENOUGH: f64 = 6.0;

/// What the player asks for in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// Which way to fly. A length of 1 or more is full speed.
    pub push: Point,
    /// Whether the trigger is down.
    pub fire: bool,
}

/// The player's ship.
#[derive(Clone, Debug, PartialEq)]
pub struct Ship {
    /// Its centre's move in the latest step.
    pub motion: Motion,
    /// The way that it last moved sideways.
    pub facing: Facing,
    /// How far its picture has swung round, from −1 (left) to 1 (right).
    pub turn: f64,
    reloading: u32,
    was_firing: bool,
    is_shot_owed: bool,
}

impl Ship {
    /// Half its width and half its height.
    pub const REACH: Point = Point::new(HULL.0 + HULL.1, DOME.1 - DOME.0.y);
    /// Pixels a step, in any direction.
    pub const SPEED: f64 = 5.0;

    /// A ship at rest, facing right.
    pub fn at(centre: Point) -> Self {
        let motion = Motion::resting(centre);
        Self { motion, facing: Facing::Right, turn: 1.0, reloading: 0, was_firing: false, is_shot_owed: false }
    }

    /// Where it is.
    pub fn centre(&self) -> Point {
        self.motion.to
    }

    /// The tip of its gun.
    pub fn muzzle(&self) -> Point {
        self.centre() + Point::new(Self::REACH.x * self.facing.sign(), KEEL)
    }

    /// Whether a circle touches its hull or its cockpit.
    pub fn touches(&self, centre: Point, radius: f64) -> bool {
        let offset = centre - self.centre();
        let nearest_on_keel = Point::new(offset.x.clamp(-HULL.0, HULL.0), KEEL);
        (offset - nearest_on_keel).length() <= HULL.1 + radius || (offset - DOME.0).length() <= DOME.1 + radius
    }

    /// The push that brings its gun level with a finger, and the ship up to it.
    pub fn push_towards(&self, finger: Point) -> Point {
        let gap = finger - self.centre() - Point::new(0.0, KEEL);
        let axis = |gap: f64| if gap.abs() < NEAR_ENOUGH { 0.0 } else { gap.signum() };
        Point::new(axis(gap.x), axis(gap.y))
    }

    pub(super) fn fly(&mut self, push: Point, field: Field) {
        let wanted = self.centre() + push * (Self::SPEED / push.length().max(1.0));
        self.motion = Motion { from: self.centre(), to: field.keep_inside(wanted, Self::REACH) };
        if push.x != 0.0 {
            self.facing = if push.x < 0.0 { Facing::Left } else { Facing::Right };
        }
        self.turn = (self.turn + self.facing.sign() * TURN_SPEED).clamp(-1.0, 1.0);
    }

    /// A held trigger fires again and again. A press during the reload fires as soon as that is over.
    pub(super) fn work_gun(&mut self, fire: bool) -> Option<Shot> {
        self.is_shot_owed |= fire && !self.was_firing;
        self.was_firing = fire;
        self.reloading = self.reloading.saturating_sub(1);
        if self.reloading > 0 || !(fire || self.is_shot_owed) {
            return None;
        }
        (self.reloading, self.is_shot_owed) = (RELOAD_STEPS, false);
        Some(Shot { motion: Motion::resting(self.muzzle()), facing: self.facing })
    }
}
