//! The lengths of a game, its result, and what is remembered between games.

use std::collections::BTreeMap;

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

/// How many minutes a game lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Length {
    One = 1,
    Three = 3,
    #[default]
    Five = 5,
    Six = 6,
}

impl Length {
    /// Every choice, shortest first.
    pub const ALL: [Self; 4] = [Self::One, Self::Three, Self::Five, Self::Six];

    /// In minutes.
    pub fn minutes(self) -> u32 {
        self as u32
    }

    /// In seconds.
    pub fn seconds(self) -> u32 {
        self.minutes() * 60
    }

    /// `minute` or `minutes`, to follow its number.
    pub fn unit(self) -> &'static str {
        if self == Self::One { "minute" } else { "minutes" }
    }
}

/// How a game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Enemies that were shot.
    pub bursts: u32,
    /// Enemies that touched the ship.
    pub crashes: u32,
    /// Enemies that appeared.
    pub arrivals: u32,
}

impl Outcome {
    /// The most stars that a game can earn.
    pub const MOST_STARS: usize = 3;

    /// One up for a burst, and one down for a crash. It can be negative.
    pub fn score(self) -> i64 {
        i64::from(self.bursts) - i64::from(self.crashes)
    }

    /// One for playing, two for scoring a quarter of the arrivals, and three for scoring three fifths.
    pub fn stars(self) -> usize {
        match self.score() * 100 / i64::from(self.arrivals.max(1)) {
            60.. => Self::MOST_STARS,
            25.. => 2,
            _ => 1,
        }
    }
}

/// The length last chosen, and the best score for each length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The length of the next game.
    pub length: Length,
    best: BTreeMap<Length, i64>,
}

impl Versioned for Records {
    const VERSION: u32 = 1;
}

impl Records {
    /// The best score, once a game of this length has been finished.
    pub fn best(&self, length: Length) -> Option<i64> {
        self.best.get(&length).copied()
    }

    /// The best score, if it earns a trophy. One below zero does not.
    pub fn trophy(&self, length: Length) -> Option<i64> {
        self.best(length).filter(|&best| best >= 0)
    }

    /// Notes a score, and says whether it is the best so far.
    pub fn note(&mut self, length: Length, score: i64) -> bool {
        let is_best = self.best(length).is_none_or(|best| score > best);
        if is_best {
            self.best.insert(length, score);
        }
        is_best
    }

    /// Takes in the scores that another tab has set meanwhile.
    pub fn absorb(&mut self, other: &Self) {
        for (&length, &score) in &other.best {
            self.note(length, score);
        }
    }
}
