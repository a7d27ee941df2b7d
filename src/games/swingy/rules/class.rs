//! The four classes, and what sets each apart.

use super::{Fighter, Level, Named, Stats};

/// What kind of hero it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Slow and sure.
    Knight,
    /// Frail, but as good against armour as against fur.
    Wizard,
    /// Sees far and shoots first.
    Ranger,
    /// Lives by luck.
    Ninja,
}

impl Named for Class {
    const ALL: &'static [Self] = &[Self::Knight, Self::Wizard, Self::Ranger, Self::Ninja];

    fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Wizard => "wizard",
            Self::Ranger => "ranger",
            Self::Ninja => "ninja",
        }
    }
}

impl Class {
    /// What it does that the others cannot.
    pub fn talent(self) -> &'static str {
        match self {
            Self::Knight => "Blocks one blow in four.",
            Self::Wizard => "Spells go straight through defence.",
            Self::Ranger => "Sees twice as far, and gets a free first shot.",
            Self::Ninja => "One hit in three counts double. Finds more artifacts.",
        }
    }

    /// Its stats at a level, with no artifacts.
    pub fn stats(self, level: Level) -> Stats {
        let first = match self {
            Self::Knight => [16, 14, 60],
            Self::Wizard => [20, 6, 48],
            Self::Ranger => [19, 10, 56],
            Self::Ninja => [20, 8, 54],
        };
        let [attack, defence, hit_points] = first.map(|stat| level.grow(stat));
        Stats { attack, defence, hit_points }
    }

    /// How it fights with these stats.
    pub fn fighter(self, stats: Stats) -> Fighter {
        let plain = Fighter::plain(stats);
        match self {
            Self::Knight => Fighter { blocks_in_twelve: 3, ..plain },
            Self::Wizard => Fighter { pierces: true, ..plain },
            Self::Ranger => Fighter { free_blows: 1, ..plain },
            Self::Ninja => Fighter { doubles_in_twelve: 4, ..plain },
        }
    }

    /// How many squares away the mist lifts.
    pub fn sight(self) -> i32 {
        if self == Self::Ranger { 4 } else { 2 }
    }

    /// Out of ten beaten villains, how many leave an artifact.
    pub fn finds_in_ten(self) -> u32 {
        if self == Self::Ninja { 9 } else { 6 }
    }
}
