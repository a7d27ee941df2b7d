//! Stars, and the best result on each shipped level.

use std::collections::BTreeMap;

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};

use super::Shipped;

/// Three stars at par, two for up to half as many moves again and two more, and one for any win.
pub fn stars(moves: usize, par: usize) -> usize {
    1 + usize::from(moves <= par + par / 2 + 2) + usize::from(moves <= par)
}

/// The fewest moves that each level was won in, by its name, so that levels can be reordered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(BTreeMap<String, usize>);

impl Progress {
    /// Notes a win, unless an earlier one was better.
    pub fn record(&mut self, name: &str, moves: usize) {
        let best = self.0.entry(name.into()).or_insert(moves);
        *best = moves.min(*best);
    }

    /// Takes in the wins of another tab.
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, &moves)| self.record(name, moves));
    }

    /// The stars won on a level: 0 until it is won.
    pub fn stars(&self, level: &Shipped) -> usize {
        self.0.get(level.name).map_or(0, |&moves| stars(moves, level.par))
    }
}

impl Versioned for Progress {
    const VERSION: u32 = 1;
}
