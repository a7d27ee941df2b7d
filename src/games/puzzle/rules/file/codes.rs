//! What the numbers for contents mean, and what is done when that is in doubt.

use std::collections::{BTreeMap, BTreeSet};

use base::text::{Problems, sentence_list};

use super::layout::Entry;
use crate::rules::{Cell, Colour, Level};

/// A file with more different codes than this is no level, and nobody is asked about it.
const MOST_CODES: usize = 20;

/// Why a file gave no level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotRead {
    /// It has mistakes.
    Bad(Problems),
    /// Its grid is sound, but someone must say what its contents mean.
    Ambiguous(Unmapped),
}

impl NotRead {
    /// What to tell someone who cannot be asked.
    pub fn problems(self) -> Problems {
        match self {
            Self::Bad(problems) => problems,
            Self::Ambiguous(grid) => {
                Problems::at(grid.line(), format!("{}. Open it on the Q-Puzzle page, which asks", grid.doubt()))
            }
        }
    }
}

impl From<Problems> for NotRead {
    fn from(problems: Problems) -> Self {
        Self::Bad(problems)
    }
}

/// What each code means.
pub type Key = BTreeMap<u32, Cell>;

/// The code that this game writes.
pub fn code(cell: Cell) -> u8 {
    match cell {
        Cell::Empty => 0,
        Cell::Wall => 1,
        Cell::Door(colour) => [2, 3, 12, 13][colour as usize],
        Cell::Box(colour) => [4, 5, 14, 15][colour as usize],
    }
}

fn our_key() -> Key {
    Cell::all().map(|cell| (code(cell).into(), cell)).collect()
}

/// The codes that every program agrees on: none, wall and the first two doors.
fn common_key() -> Key {
    our_key().into_iter().filter(|&(code, _)| code < 4).collect()
}

pub fn interpret(bare: Level, entries: Vec<Entry>) -> Result<Level, NotRead> {
    let grid = Unmapped { bare, entries };
    let mut late_boxes = common_key();
    late_boxes.extend([(6, Cell::Box(Colour::Red)), (7, Cell::Box(Colour::Green))]);
    match [our_key(), late_boxes].iter().find(|key| grid.is_covered_by(key)) {
        Some(key) => Ok(grid.level(key)),
        None if grid.codes().len() > MOST_CODES => {
            Err(Problems::at(grid.line(), format!("a level has at most {MOST_CODES} different contents")).into())
        }
        None => Err(NotRead::Ambiguous(grid)),
    }
}

/// A grid whose codes fit no key that is certain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmapped {
    bare: Level,
    entries: Vec<Entry>,
}

impl Unmapped {
    /// The codes that it uses.
    pub fn codes(&self) -> BTreeSet<u32> {
        self.entries.iter().map(|entry| entry.code).collect()
    }

    /// The meanings that are not in doubt.
    pub fn certain_key(&self) -> Key {
        if self.has_rival_boxes() { common_key() } else { our_key() }
    }

    /// The key of programs that number four doors from 2 and four boxes from 6, if it would do.
    pub fn four_colour_key(&self) -> Option<Key> {
        let mut key = common_key();
        key.extend((2..).zip(Colour::ALL.map(Cell::Door).into_iter().chain(Colour::ALL.map(Cell::Box))));
        self.is_covered_by(&key).then_some(key)
    }

    /// Whether a key explains every code.
    pub fn is_covered_by(&self, key: &Key) -> bool {
        self.entries.iter().all(|entry| key.contains_key(&entry.code))
    }

    /// The level under a key. What the key leaves out is bare floor.
    pub fn level(&self, key: &Key) -> Level {
        let mut level = self.bare.clone();
        for entry in &self.entries {
            level[entry.place] = key.get(&entry.code).copied().unwrap_or(Cell::Empty);
        }
        level
    }

    /// Why it cannot simply be read.
    pub fn doubt(&self) -> String {
        let known = our_key();
        let unknown = self.codes().into_iter().filter(|code| !known.contains_key(code));
        let unknown = sentence_list(&unknown.map(|code| code.to_string()).collect::<Vec<_>>(), "and");
        if self.has_rival_boxes() {
            format!("the contents are ambiguous: the file also uses {unknown}, so 4 and 5 could be boxes or doors")
        } else {
            format!(
                "the contents are ambiguous: the file uses {unknown}, and this game's codes are 0 to 5 and 12 to 15"
            )
        }
    }

    /// The first line with a code that is not this game's.
    pub(super) fn line(&self) -> usize {
        let known = our_key();
        self.entries.iter().filter(|entry| !known.contains_key(&entry.code)).map(|entry| entry.line).min().unwrap_or(1)
    }

    fn has_rival_boxes(&self) -> bool {
        let codes = self.codes();
        codes.range(4..=5).next().is_some() && codes.range(6..=9).next().is_some()
    }
}
