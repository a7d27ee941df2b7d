//! New levels from a seed. A random room is changed a cell at a time, and the solver vets every change.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Level, Place, Side, Verdict, solve};

/// Changes that may bring no gain before the room is given up for a new one.
const PATIENCE: usize = 150;

/// How hard a new level is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// Every difficulty.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in an address.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// What its levels are like.
    pub fn recipe(self) -> Recipe {
        let (side, colours, boxes, par) = match self {
            Self::Easy => (6, 2, 2, 4..=7),
            Self::Medium => (7, 3, 3, 9..=13),
            Self::Hard => (8, 4, 4, 16..=22),
        };
        Recipe { rows: side, columns: side, colours, boxes, par, most_positions: 5_000 }
    }
}

/// What a new level is to be like. It must be possible, or [`Recipe::generate`] never returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Rows, with the outer wall.
    pub rows: u8,
    /// Columns, with the outer wall.
    pub columns: u8,
    /// How many colours, each with one door.
    pub colours: usize,
    /// How many boxes.
    pub boxes: usize,
    /// The fewest moves that may win it.
    pub par: RangeInclusive<usize>,
    /// The most that the solver may need to store, which keeps hints quick.
    pub most_positions: usize,
}

impl Recipe {
    /// A solvable level. The same seed gives the same one on every machine.
    pub fn generate(&self, seed: u64) -> Level {
        let random = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let wanted = random.random_range(self.par.clone());
        loop {
            let mut level = self.room(random);
            let Some(mut par) = self.vet(&level) else { continue };
            let mut fruitless = 0;
            while par < wanted && fruitless < PATIENCE {
                fruitless += 1;
                let changed = self.change(&level, random);
                if let Some(new_par) = self.vet(&changed).filter(|&new_par| new_par >= par) {
                    fruitless = if new_par > par { 0 } else { fruitless };
                    (level, par) = (changed, new_par);
                }
            }
            if self.par.contains(&par) {
                return level;
            }
        }
    }

    /// A level's par, if it has one that is not too high.
    fn vet(&self, level: &Level) -> Option<usize> {
        match solve(level, |effort| effort.positions <= self.most_positions) {
            Verdict::Solved(moves) if moves.len() <= *self.par.end() => Some(moves.len()),
            _ => None,
        }
    }

    fn room(&self, random: &mut impl RngExt) -> Level {
        let bare = Level::empty(Side::clamped(self.rows), Side::clamped(self.columns));
        let mut level = bare.clone();
        bare.cells().filter(|&(place, _)| self.is_rim(place)).for_each(|(place, _)| level[place] = Cell::Wall);
        let colours = Colour::ALL.into_iter().take(self.colours);
        let doors = colours.clone().map(Cell::Door);
        let boxes = colours.cycle().take(self.boxes).map(Cell::Box);
        let walls = std::iter::repeat_n(Cell::Wall, level.cells().filter(|&(_, cell)| cell == Cell::Empty).count() / 5);
        for cell in doors.chain(boxes).chain(walls) {
            let place = self.vacancy(&level, cell, random);
            level[place] = cell;
        }
        level
    }

    /// The level with one door, box or inner wall moved.
    fn change(&self, level: &Level, random: &mut impl RngExt) -> Level {
        let from = self.pick(random, |place| level[place] != self.background(place));
        let mut changed = level.clone();
        changed[self.vacancy(level, level[from], random)] = level[from];
        changed[from] = self.background(from);
        changed
    }

    /// A free place: for a door in the rim but not a corner, and for anything else inside.
    fn vacancy(&self, level: &Level, cell: Cell, random: &mut impl RngExt) -> Place {
        let edges = usize::from(matches!(cell, Cell::Door(_)));
        self.pick(random, |place| self.edges(place) == edges && level[place] == self.background(place))
    }

    fn pick(&self, random: &mut impl RngExt, suits: impl Fn(Place) -> bool) -> Place {
        loop {
            let place = Place { row: random.random_range(0..self.rows), column: random.random_range(0..self.columns) };
            if suits(place) {
                return place;
            }
        }
    }

    fn background(&self, place: Place) -> Cell {
        if self.is_rim(place) { Cell::Wall } else { Cell::Empty }
    }

    fn is_rim(&self, place: Place) -> bool {
        self.edges(place) > 0
    }

    fn edges(&self, Place { row, column }: Place) -> usize {
        usize::from(row == 0 || row == self.rows - 1) + usize::from(column == 0 || column == self.columns - 1)
    }
}
