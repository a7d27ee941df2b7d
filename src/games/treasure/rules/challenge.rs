//! The children's game: place a few sandwiches so that she reaches the treasure.

use kit::geometry::Point;
use rand::{Rng, RngExt};

use super::{Ending, Simulation, Tomb};

/// A hunt that she loses without help.
#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its file's name in `static/tombs`, without `.csv`.
    pub name: &'static str,
    /// How many sandwiches may be placed.
    pub sandwiches: usize,
    /// A nudge.
    pub tip: &'static str,
}

/// From the easiest to the hardest.
pub static CHALLENGES: [Challenge; 6] = [
    Challenge { name: "challenge-1", sandwiches: 1, tip: "She is hungry. Tap the floor to give her a sandwich." },
    Challenge { name: "challenge-2", sandwiches: 2, tip: "A sandwich gives 5 energy, and a shot costs 3." },
    Challenge { name: "challenge-3", sandwiches: 1, tip: "On her way to lunch, she fires at any zombie she passes." },
    Challenge { name: "challenge-4", sandwiches: 2, tip: "Lead her round the corner." },
    Challenge { name: "challenge-5", sandwiches: 1, tip: "One straight walk can pass all four." },
    Challenge { name: "challenge-6", sandwiches: 2, tip: "Keep the last sandwich far away, so that she stays hungry." },
];

impl Challenge {
    /// The most placings that [`Self::solve`] tries.
    const TRIES: usize = 5_000;
    /// Hints stay this far from the walls.
    const MARGIN: u32 = 70;

    /// Places for the sandwiches that win, found by trying some at random.
    pub fn solve(&self, tomb: &Tomb, random: &mut impl Rng) -> Option<Vec<Point>> {
        let mut along = |side: f64| f64::from(random.random_range(Self::MARGIN..side as u32 - Self::MARGIN));
        let mut attempt = tomb.clone();
        (0..Self::TRIES).find_map(|_| {
            let places = (0..self.sandwiches).map(|_| Point::new(along(Tomb::WIDTH), along(Tomb::HEIGHT)));
            attempt.sandwiches = places.collect();
            let ending = Simulation::new(&attempt).last()?.ending;
            (ending == Some(Ending::Success)).then(|| attempt.sandwiches.clone())
        })
    }
}
