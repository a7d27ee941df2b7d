//! Weapons, armour and helms.

use garde::Validate;

use super::{Named, Stats, Villain};

/// Where an artifact is worn. A hero has one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Raises attack.
    Weapon,
    /// Raises defence.
    Armour,
    /// Raises hit points.
    Helm,
}

impl Named for Slot {
    const ALL: &'static [Self] = &[Self::Weapon, Self::Armour, Self::Helm];

    fn name(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Armour => "armour",
            Self::Helm => "helm",
        }
    }
}

impl Slot {
    /// The name of the stat that it raises.
    pub fn raises(self) -> &'static str {
        match self {
            Self::Weapon => "attack",
            Self::Armour => "defence",
            Self::Helm => "hit points",
        }
    }
}

/// Something that a villain left behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Validate)]
pub struct Artifact {
    /// Where it is worn.
    #[garde(skip)]
    pub slot: Slot,
    /// The power of the villain who left it, or a little more.
    #[garde(range(min = 1, max = Villain::MOST_POWER + Artifact::MOST_LUCK))]
    pub quality: u32,
}

impl Artifact {
    /// The most by which its quality passes the villain's power.
    pub const MOST_LUCK: u32 = 2;

    /// What it adds to its stat.
    pub fn bonus(self) -> u32 {
        if self.slot == Slot::Helm { self.quality * 2 } else { self.quality / 2 + 1 }
    }

    /// How grand it looks, from 0 to 4.
    pub fn grade(self) -> usize {
        [4, 7, 12, 20].partition_point(|&least| least <= self.quality)
    }

    /// What it is called.
    pub fn name(self) -> &'static str {
        let names = match self.slot {
            Slot::Weapon => ["Bristly broom", "Boomerang", "Thunder hammer", "Silver sword", "Sea king's trident"],
            Slot::Armour => ["Lucky shirt", "Bright vest", "Champion's jacket", "Storm coat", "Dragon shield"],
            Slot::Helm => ["Sun cap", "Magic top hat", "Rescue helmet", "Explorer's helmet", "Golden crown"],
        };
        names[self.grade()]
    }
}

/// What a hero wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Validate)]
#[garde(transparent)]
pub struct Gear(#[garde(dive)] [Option<Artifact>; 3]);

impl Gear {
    /// What is in a slot.
    pub fn get(&self, slot: Slot) -> Option<Artifact> {
        self.0[slot as usize]
    }

    /// Puts an artifact on, in place of the last.
    pub fn wear(&mut self, artifact: Artifact) {
        self.0[artifact.slot as usize] = Some(artifact);
    }

    /// By how much wearing this would change its stat.
    pub fn gain_from(&self, artifact: Artifact) -> i64 {
        i64::from(artifact.bonus()) - i64::from(self.bonus(artifact.slot))
    }

    pub(super) fn raise(&self, stats: Stats) -> Stats {
        Stats {
            attack: stats.attack + self.bonus(Slot::Weapon),
            defence: stats.defence + self.bonus(Slot::Armour),
            hit_points: stats.hit_points + self.bonus(Slot::Helm),
        }
    }

    fn bonus(&self, slot: Slot) -> u32 {
        self.get(slot).map_or(0, Artifact::bonus)
    }
}
