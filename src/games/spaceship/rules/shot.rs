//! A shot, and what it hits.

use kit::geometry::Point;

use super::{Enemy, Facing, Motion};

/// A star that flies straight ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// Its move in the latest step.
    pub motion: Motion,
    /// The way that the ship faced when it fired.
    pub facing: Facing,
}

impl Shot {
    /// Its size.
    pub const RADIUS: f64 = 7.0;
    /// Pixels a step.
    pub const SPEED: f64 = 14.0;

    pub(super) fn fly(&mut self) {
        let from = self.motion.to;
        self.motion = Motion { from, to: from + Point::new(Self::SPEED * self.facing.sign(), 0.0) };
    }

    /// The index of the first enemy anywhere along its latest move, so that no speed lets it jump over one.
    pub fn first_hit(&self, enemies: &[Enemy]) -> Option<usize> {
        let meeting = |(index, enemy): (usize, &Enemy)| {
            Some((index, self.motion.meets(enemy.motion(), Self::RADIUS + enemy.radius())?))
        };
        let first = enemies.iter().enumerate().filter_map(meeting).min_by(|one, other| one.1.total_cmp(&other.1));
        first.map(|(index, _)| index)
    }
}
