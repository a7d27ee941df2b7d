//! Places on a canvas, with arithmetic that gives the same digits on every machine.

use std::fmt;
use std::ops::{Add, Mul, Sub};

/// Lengths that differ by less than this are equal. Without it, 14.1 and 64.1 would be closer
/// than 50, because neither is exact in binary.
pub const HAIR: f64 = 1e-9;

/// A place, in pixels from the top left, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Down.
    pub y: f64,
}

impl Point {
    /// The place with these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Its distance from the origin. IEEE 754 fixes every bit of `sqrt`, and not of `hypot`.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// How far away `other` is.
    pub fn distance(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// Whether `other` is strictly closer than `reach`.
    pub fn is_within(self, reach: f64, other: Self) -> bool {
        self.distance(other) < reach - HAIR
    }

    /// One whole stride towards `target`, even past it. On the target there is no way to go.
    pub fn towards(self, target: Self, stride: f64) -> Self {
        let distance = self.distance(target);
        if distance < HAIR {
            return self;
        }
        let along = |from: f64, to: f64| from + (to - from) / distance * stride;
        Self::new(along(self.x, target.x), along(self.y, target.y))
    }

    /// The place that is `share` of the way to `other`.
    pub fn part_way(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

/// `x,y` with two decimals. An exact tie goes to the even digit, and zero has no sign.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unsigned_zero = |value: f64| if value.abs() < 0.005 { 0.0 } else { value };
        write!(f, "{:.2},{:.2}", unsigned_zero(self.x), unsigned_zero(self.y))
    }
}
