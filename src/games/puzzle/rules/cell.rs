//! What a grid is made of: colours, contents and places.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The colour of a box or a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what its name says")]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
}

impl Colour {
    /// Every colour.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Yellow];

    /// Its name in a sentence.
    pub fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow"][self as usize]
    }
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Bare floor.
    Empty,
    /// It stops every box.
    Wall,
    /// It removes boxes of its colour, and stops the others.
    Door(Colour),
    /// What the player slides.
    Box(Colour),
}

impl Cell {
    /// Every content, in the order of the toolbox.
    pub fn all() -> impl Iterator<Item = Self> {
        let coloured = Colour::ALL.into_iter().flat_map(|colour| [Self::Door(colour), Self::Box(colour)]);
        [Self::Empty, Self::Wall].into_iter().chain(coloured)
    }

    /// Its label in the toolbox.
    pub fn label(self) -> &'static str {
        match self {
            Self::Empty => "None",
            Self::Wall => "Wall",
            Self::Door(colour) => ["Red door", "Green door", "Blue door", "Yellow door"][colour as usize],
            Self::Box(colour) => ["Red box", "Green box", "Blue box", "Yellow box"][colour as usize],
        }
    }

    /// Its letter in links and in the shipped levels.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Empty => 'o',
            Self::Wall => 'x',
            Self::Door(colour) => ['R', 'G', 'B', 'Y'][colour as usize],
            Self::Box(colour) => ['r', 'g', 'b', 'y'][colour as usize],
        }
    }

    /// The content with this letter. Pictures draw the floor as `.` and walls as `#`.
    pub(super) fn of_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Wall),
            _ => Self::all().find(|cell| cell.letter() == letter),
        }
    }
}

/// A cell's place, counted from 0 at the top left. People are told it counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub column: u8,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", u16::from(self.row) + 1, u16::from(self.column) + 1)
    }
}
