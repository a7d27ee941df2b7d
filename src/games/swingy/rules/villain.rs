//! Villains. Their stats and their worth follow from one number, their power.

use garde::Validate;
use rand::seq::IndexedRandom;

use super::{Dice, Fighter, Level, Named, Stats};

/// What a villain is, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Species {
    Snail,
    Crab,
    Rat,
    Bat,
    Pig,
    Wolf,
    Troll,
    Dragon,
}

impl Named for Species {
    const ALL: &'static [Self] =
        &[Self::Snail, Self::Crab, Self::Rat, Self::Bat, Self::Pig, Self::Wolf, Self::Troll, Self::Dragon];

    fn name(self) -> &'static str {
        self.row().name
    }
}

struct Row {
    name: &'static str,
    manner: &'static str,
    first_power: u32,
    per_hundred: u32,
}

impl Species {
    /// Its name with a word on its manners: `pinchy crab`.
    pub fn full_name(self) -> String {
        format!("{} {}", self.row().manner, self.name())
    }

    fn row(self) -> Row {
        let (manner, name, first_power, per_hundred) = match self {
            Self::Snail => ("sulky", "snail", 1, 14),
            Self::Crab => ("pinchy", "crab", 2, 17),
            Self::Rat => ("sneaky", "rat", 3, 17),
            Self::Bat => ("screechy", "bat", 4, 15),
            Self::Pig => ("wild", "pig", 5, 13),
            Self::Wolf => ("growly", "wolf", 7, 11),
            Self::Troll => ("grumpy", "troll", 9, 8),
            Self::Dragon => ("mighty", "dragon", 12, 5),
        };
        Row { name, manner, first_power, per_hundred }
    }
}

/// Someone in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Validate)]
pub struct Villain {
    /// What it is.
    #[garde(skip)]
    pub species: Species,
    /// How strong it is.
    #[garde(range(min = 1, max = Villain::MOST_POWER))]
    pub power: u32,
}

impl Villain {
    /// More than any villain of the highest level has.
    pub const MOST_POWER: u32 = 250;
    /// Stats are in proportion to power plus this, so the weakest villain still puts up a fight.
    const BULK: u32 = 4;

    /// One of a species, in a mission of this level.
    pub fn new(species: Species, level: Level) -> Self {
        Self { species, power: level.grow(species.row().first_power + Self::BULK) - Self::BULK }
    }

    pub(super) fn random(level: Level, dice: &mut Dice) -> Self {
        let species = Species::ALL.choose_weighted(dice, |species| species.row().per_hundred);
        Self::new(species.copied().unwrap_or(Species::Snail), level)
    }

    /// How it fights.
    pub fn fighter(self) -> Fighter {
        let size = self.power + Self::BULK;
        Fighter::plain(Stats { attack: size * 2, defence: size, hit_points: size * 6 })
    }

    /// The experience for beating it.
    pub fn experience(self) -> u32 {
        self.power * 150
    }
}
