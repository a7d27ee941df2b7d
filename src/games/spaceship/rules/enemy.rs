//! An enemy's life. Its stage, size, colour and place all follow from its age.

use std::fmt;
use std::ops::Range;

use kit::geometry::Point;

use super::{Field, Motion, SECOND, Side};

const GROWING: Range<u32> = 0..5 * SECOND;
const TURNING: Range<u32> = GROWING.end..9 * SECOND;
const WAITING: Range<u32> = TURNING.end..12 * SECOND;
const CROSSING: Range<u32> = WAITING.end..18 * SECOND;

/// A part of an enemy's life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It swells out of its side.
    Growing,
    /// It turns from light blue to blue.
    Turning,
    /// It stays at its side.
    Waiting,
    /// It flies to the opposite side.
    Crossing,
    /// It carries on, out of sight.
    Leaving,
}

/// Red, green and blue. It is displayed as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// A young enemy: CSS's `lightblue`.
    pub const LIGHT_BLUE: Self = Self([173, 216, 230]);
    /// A ripe one: CSS's `blue`.
    pub const BLUE: Self = Self([0, 0, 255]);

    fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: u8, to: u8| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u8;
        Self(std::array::from_fn(|part| mix(self.0[part], other.0[part])))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The two ends of the radial gradient that runs diagonally over an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shading {
    /// Where the blue starts.
    pub upper_left: Colour,
    /// Where it arrives last.
    pub lower_right: Colour,
}

/// A bubble that grows at one side, and then crosses to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Enemy {
    /// The side that it appeared on.
    pub side: Side,
    /// The point of that side which it grows from.
    pub root: Point,
    /// Where its centre is when it reaches the opposite side.
    pub goal: Point,
    /// Steps since it appeared.
    pub age: u32,
}

impl Enemy {
    /// Its radius when it appears.
    pub const FIRST_RADIUS: f64 = 5.0;
    /// Its radius when it has grown.
    pub const FULL_RADIUS: f64 = 25.0;
    /// The age from which its size and colour stay as they are.
    pub const RIPE: u32 = TURNING.end;
    /// Its age when it reaches the opposite side.
    pub const ACROSS: u32 = CROSSING.end;

    /// One that appears a share of the way along a side, bound for a share of the way along the opposite one.
    pub fn new(field: Field, side: Side, from: f64, to: f64) -> Self {
        let far = side.opposite();
        let goal = field.on_side(far, to, Self::FULL_RADIUS) + far.inwards() * Self::FULL_RADIUS;
        Self { side, root: field.on_side(side, from, Self::FULL_RADIUS), goal, age: 0 }
    }

    /// What it is doing.
    pub fn stage(&self) -> Stage {
        match self.age {
            age if age < GROWING.end => Stage::Growing,
            age if age < TURNING.end => Stage::Turning,
            age if age < WAITING.end => Stage::Waiting,
            age if age < CROSSING.end => Stage::Crossing,
            _ => Stage::Leaving,
        }
    }

    /// Whether this is the first step of its crossing.
    pub fn is_setting_off(&self) -> bool {
        self.age == CROSSING.start
    }

    /// Its size.
    pub fn radius(&self) -> f64 {
        Self::FIRST_RADIUS + (Self::FULL_RADIUS - Self::FIRST_RADIUS) * self.way_through(GROWING).min(1.0)
    }

    /// Its colours. The upper left turns in the first two thirds of the stage, and the lower right in the last two.
    pub fn shading(&self) -> Shading {
        let turned = self.way_through(TURNING) * 1.5;
        let colour = |share: f64| Colour::LIGHT_BLUE.towards(Colour::BLUE, share.clamp(0.0, 1.0));
        Shading { upper_left: colour(turned), lower_right: colour(turned - 0.5) }
    }

    /// Where it is.
    pub fn centre(&self) -> Point {
        Motion { from: self.root + self.side.inwards() * self.radius(), to: self.goal }.at(self.way_through(CROSSING))
    }

    /// Its centre's move in the latest step.
    pub fn motion(&self) -> Motion {
        Motion { from: Self { age: self.age.saturating_sub(1), ..*self }.centre(), to: self.centre() }
    }

    /// 0 until the stage starts, 1 at its end, and more after that.
    fn way_through(&self, stage: Range<u32>) -> f64 {
        f64::from(self.age.saturating_sub(stage.start)) / f64::from(stage.end - stage.start)
    }
}
