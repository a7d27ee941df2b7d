//! Points, and straight moves between them.

use std::ops::{Add, Mul, Sub};

/// A place, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards from the canvas's left edge.
    pub x: f64,
    /// Downwards from its top.
    pub y: f64,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Its distance from the origin.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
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

/// A straight move, such as that of the latest step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// Where it began.
    pub from: Point,
    /// Where it ended.
    pub to: Point,
}

impl Motion {
    /// No move at all.
    pub fn resting(at: Point) -> Self {
        Self { from: at, to: at }
    }

    /// The point this share of the way along. A share above 1 carries on past the end.
    pub fn at(self, share: f64) -> Point {
        self.from + (self.to - self.from) * share
    }

    /// The share of the move after which it first comes within `reach` of something that makes the `other` move.
    pub fn meets(self, other: Self, reach: f64) -> Option<f64> {
        let gap = self.from - other.from;
        let closing = (self.to - other.to) - gap;
        // The smaller root of |gap + closing × share|² = reach².
        let (a, half_b, c) = (closing.dot(closing), gap.dot(closing), gap.dot(gap) - reach * reach);
        if c <= 0.0 {
            return Some(0.0);
        }
        let discriminant = half_b * half_b - a * c;
        (half_b < 0.0 && discriminant >= 0.0).then(|| (-half_b - discriminant.sqrt()) / a).filter(|&share| share <= 1.0)
    }
}
