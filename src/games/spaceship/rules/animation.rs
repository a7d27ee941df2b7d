//! The ship's moving parts, as functions of the time in seconds. Angles are in radians.

use std::f64::consts::TAU;

/// How many lamps are along the hull.
pub const LAMPS: usize = 4;

/// Swings smoothly between −1 and 1, once in each period.
pub fn sway(seconds: f64, period: f64) -> f64 {
    (seconds / period * TAU).sin()
}

/// How bright a lamp is, from 0 to 1. Each lights in turn, once a second.
pub fn lamp(number: usize, seconds: f64) -> f64 {
    (sway(seconds - number as f64 / LAMPS as f64, 1.0) * 2.0).clamp(0.0, 1.0)
}

/// How far the tail has wagged from level.
pub fn tail(seconds: f64) -> f64 {
    0.38 * sway(seconds, 0.7)
}

/// Where the two searchlights point, clockwise from straight ahead.
pub fn searchlights(seconds: f64) -> [f64; 2] {
    [0.95 + 0.45 * sway(seconds, 3.1), 2.0 - 0.45 * sway(seconds, 4.3)]
}
