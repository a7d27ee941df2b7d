//! Levels: the experience that each takes, and the map that each brings.

use std::fmt;

use garde::Validate;

/// A hero's level, or the level that a mission was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Validate)]
#[garde(transparent)]
pub struct Level(#[garde(range(min = 1, max = Level::HIGHEST.0))] pub u8);

impl Level {
    /// The last level. Its map has 65,025 squares.
    pub const HIGHEST: Self = Self(50);

    /// The level of a hero who has gathered this much experience in all.
    pub fn of(experience: u32) -> Self {
        (1..Self::HIGHEST.0).map(Self).find(|level| experience < level.ends_at()).unwrap_or(Self::HIGHEST)
    }

    /// The total experience at which a hero leaves this level.
    pub const fn ends_at(self) -> u32 {
        let level = self.0 as u32;
        level * 1000 + level.saturating_sub(1).pow(2) * 450
    }

    /// The total experience at which a hero reaches it.
    pub fn starts_at(self) -> u32 {
        Self(self.0.saturating_sub(1)).ends_at()
    }

    /// The side of its map. It is always odd, so there is a centre.
    pub fn map_side(self) -> i32 {
        let level = i32::from(self.0);
        (level - 1) * 5 + 10 - level % 2
    }

    /// A figure for level 1, grown by a quarter for each level since.
    pub(super) fn grow(self, at_first: u32) -> u32 {
        at_first * (u32::from(self.0) + 3) / 4
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
