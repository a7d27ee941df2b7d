//! A battle, blow by blow, and its exact odds. Both come from [`Fighter::blow`].

use std::fmt;

use rand::RngExt;

use super::Dice;

/// How hard a blow lands, in hundredths of the usual. Each is as likely as the next.
const FORCES: [u32; 5] = [60, 80, 100, 120, 140];
/// A blow is one roll: a face of a twelve-sided die for its luck, and one of [`FORCES`].
const ROLLS: u32 = 12 * FORCES.len() as u32;

/// The three figures that decide a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    /// Makes blows harder.
    pub attack: u32,
    /// Softens the other side's blows.
    pub defence: u32,
    /// How much can be taken. They come back after each battle.
    pub hit_points: u32,
}

/// One side of a battle: its stats and its talents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    /// Its stats.
    pub stats: Stats,
    pub(super) doubles_in_twelve: u32,
    pub(super) blocks_in_twelve: u32,
    pub(super) pierces: bool,
    pub(super) free_blows: usize,
}

/// Who strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Side {
    Hero,
    Villain,
}

/// How a blow went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    /// It did nothing.
    Blocked,
    /// It landed.
    Plain,
    /// It counted twice.
    Double,
}

/// One blow, and how things stood after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    /// Who struck.
    pub by: Side,
    /// How it went.
    pub luck: Luck,
    /// The hit points that it took.
    pub damage: u32,
    /// The hit points that the hero has left.
    pub hero_left: u32,
    /// The hit points that the villain has left.
    pub villain_left: u32,
}

impl Fighter {
    pub(super) fn plain(stats: Stats) -> Self {
        Self { stats, doubles_in_twelve: 1, blocks_in_twelve: 0, pierces: false, free_blows: 0 }
    }

    /// A blow that is not blocked takes at least 1, and villains never block, so every battle ends.
    fn blow(&self, target: &Self, roll: u32) -> (Luck, u32) {
        let face = roll % 12;
        let force = FORCES[roll as usize / 12];
        let attack = self.stats.attack;
        let defence = if self.pierces { 0 } else { target.stats.defence };
        let damage = (attack * attack * force / (attack + defence) / 100).max(1);
        if face < target.blocks_in_twelve {
            (Luck::Blocked, 0)
        } else if face >= 12 - self.doubles_in_twelve {
            (Luck::Double, damage * 2)
        } else {
            (Luck::Plain, damage)
        }
    }

    /// Whose each blow is, when this fighter is the hero.
    fn turns(&self) -> impl Iterator<Item = Side> + use<> {
        std::iter::repeat_n(Side::Hero, self.free_blows).chain([Side::Hero, Side::Villain].into_iter().cycle())
    }
}

/// A battle that has been fought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// Every blow, in order. The last is the winner's.
    pub blows: Vec<Blow>,
}

impl Battle {
    /// Fights it out.
    pub fn fight(hero: &Fighter, villain: &Fighter, dice: &mut Dice) -> Self {
        let (mut hero_left, mut villain_left) = (hero.stats.hit_points, villain.stats.hit_points);
        let blows = hero.turns().map_while(|by| {
            (hero_left > 0 && villain_left > 0).then(|| {
                let (striker, target, left) = match by {
                    Side::Hero => (hero, villain, &mut villain_left),
                    Side::Villain => (villain, hero, &mut hero_left),
                };
                let (luck, damage) = striker.blow(target, dice.random_range(0..ROLLS));
                *left = left.saturating_sub(damage);
                Blow { by, luck, damage, hero_left, villain_left }
            })
        });
        Self { blows: blows.collect() }
    }

    /// Whether the hero won.
    pub fn is_won(&self) -> bool {
        self.blows.last().is_some_and(|blow| blow.by == Side::Hero)
    }
}

/// The chance that the hero wins, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Odds(pub f64);

impl Odds {
    /// Works the odds out, without sampling. Neither side's blows depend on the other's, so each
    /// side's hit points are followed apart.
    pub fn of(hero: &Fighter, villain: &Fighter) -> Self {
        let (mut hero_left, mut villain_left) = (Standing::new(hero, villain), Standing::new(villain, hero));
        let mut won = 0.0;
        for by in hero.turns() {
            match by {
                Side::Hero => won += villain_left.take_blow() * hero_left.chance(),
                Side::Villain => _ = hero_left.take_blow(),
            }
            if hero_left.chance() * villain_left.chance() < 1e-9 {
                break;
            }
        }
        Self(won)
    }

    /// In whole hundredths. It is 0 or 100 only when the battle is as good as settled.
    pub fn percent(self) -> u32 {
        let rounded = (self.0 * 100.0).round() as u32;
        if (1e-6..1.0 - 1e-6).contains(&self.0) { rounded.clamp(1, 99) } else { rounded }
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.percent())
    }
}

/// For a fighter who is still standing, the chance of each total of damage taken.
struct Standing {
    chances: Vec<f64>,
    damages: [u32; ROLLS as usize],
}

impl Standing {
    fn new(fighter: &Fighter, foe: &Fighter) -> Self {
        let chances = (0..fighter.stats.hit_points).map(|taken| f64::from(taken == 0)).collect();
        Self { chances, damages: std::array::from_fn(|roll| foe.blow(fighter, roll as u32).1) }
    }

    fn chance(&self) -> f64 {
        self.chances.iter().sum()
    }

    /// Returns the chance of falling to this very blow.
    fn take_blow(&mut self) -> f64 {
        let mut after = vec![0.0; self.chances.len()];
        let mut fallen = 0.0;
        for (taken, chance) in self.chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            for damage in self.damages {
                *after.get_mut(taken + damage as usize).unwrap_or(&mut fallen) += chance / f64::from(ROLLS);
            }
        }
        self.chances = after;
        fallen
    }
}
