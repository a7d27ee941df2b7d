//! A grid of cells, and what can be said about it without playing.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use base::text::{count, quoted, sentence_list};
use kit::geometry::Direction;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Place};

/// A number of rows or of columns: 1 to 50.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(u8);

impl Side {
    /// The most that a side may be.
    pub const MOST: u8 = 50;

    /// The side nearest to this number.
    pub fn clamped(cells: u8) -> Self {
        Self(cells.clamp(1, Self::MOST))
    }
}

impl FromStr for Side {
    /// The rest of a sentence that starts with the field's name.
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let most = Self::MOST;
        match text.parse() {
            Ok(cells @ 1..=Self::MOST) => Ok(Self(cells)),
            _ if text.is_empty() => Err(format!("is empty. Type a number from 1 to {most}")),
            _ => Err(format!("must be a whole number from 1 to {most}, not {}", quoted(text))),
        }
    }
}

/// A level, or a position in one. In JSON it is the code of its link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Level {
    rows: Side,
    columns: Side,
    cells: Vec<Cell>,
}

impl Level {
    /// A grid of bare floor.
    pub fn empty(rows: Side, columns: Side) -> Self {
        Self { rows, columns, cells: vec![Cell::Empty; usize::from(rows.0) * usize::from(columns.0)] }
    }

    /// A grid of these cells, row after row, if they fill it exactly.
    pub fn filled(rows: Side, columns: Side, cells: Vec<Cell>) -> Option<Self> {
        (cells.len() == usize::from(rows.0) * usize::from(columns.0)).then_some(Self { rows, columns, cells })
    }

    /// Reads rows of letters with white space between: `#` wall, `.` floor, `RGBY` doors and `rgby` boxes.
    pub fn drawn(picture: &str) -> Option<Self> {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let width = rows.first()?.len();
        let side = |cells: usize| Some(Side::clamped(cells.try_into().ok()?));
        let cells = rows.concat().chars().map(Cell::of_letter).collect::<Option<_>>()?;
        Self::filled(side(rows.len())?, side(width)?, cells).filter(|_| rows.iter().all(|row| row.len() == width))
    }

    /// How many rows it has.
    pub fn rows(&self) -> u8 {
        self.rows.0
    }

    /// How many columns it has.
    pub fn columns(&self) -> u8 {
        self.columns.0
    }

    /// Each row's cells.
    pub fn lines(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.columns().into())
    }

    /// Every cell with its place, row after row.
    pub fn cells(&self) -> impl Iterator<Item = (Place, Cell)> {
        let places = (0..self.rows()).flat_map(|row| (0..self.columns()).map(move |column| Place { row, column }));
        places.zip(self.cells.iter().copied())
    }

    /// Every box, row after row.
    pub fn boxes(&self) -> impl Iterator<Item = (Place, Colour)> {
        self.cells().filter_map(|(place, cell)| if let Cell::Box(colour) = cell { Some((place, colour)) } else { None })
    }

    /// The next place in a direction, unless that is over the edge.
    pub fn beside(&self, place: Place, direction: Direction) -> Option<Place> {
        let (down, right) = direction.step();
        let (row, column) = (place.row.checked_add_signed(down)?, place.column.checked_add_signed(right)?);
        (row < self.rows() && column < self.columns()).then_some(Place { row, column })
    }

    /// Whether it is all bare floor.
    pub fn is_bare(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Empty)
    }

    /// How many of each thing it holds.
    pub fn census(&self) -> Census {
        let total = |is_kind: fn(&&Cell) -> bool| self.cells.iter().filter(is_kind).count();
        Census {
            walls: total(|cell| matches!(cell, Cell::Wall)),
            doors: total(|cell| matches!(cell, Cell::Door(_))),
            boxes: total(|cell| matches!(cell, Cell::Box(_))),
        }
    }

    /// Checks that every box has a door of its colour.
    pub fn check_doors(&self) -> Result<(), Doorless> {
        let has = |cell| self.cells.contains(&cell);
        let lacks_door = |&colour: &Colour| has(Cell::Box(colour)) && !has(Cell::Door(colour));
        let colours: Vec<_> = Colour::ALL.into_iter().filter(lacks_door).collect();
        if colours.is_empty() { Ok(()) } else { Err(Doorless(colours)) }
    }

    fn offset(&self, place: Place) -> usize {
        usize::from(place.row) * usize::from(self.columns()) + usize::from(place.column)
    }
}

impl Index<Place> for Level {
    type Output = Cell;

    fn index(&self, place: Place) -> &Cell {
        &self.cells[self.offset(place)]
    }
}

impl IndexMut<Place> for Level {
    fn index_mut(&mut self, place: Place) -> &mut Cell {
        let offset = self.offset(place);
        &mut self.cells[offset]
    }
}

/// The things in a level, counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what its name says")]
pub struct Census {
    pub walls: usize,
    pub doors: usize,
    pub boxes: usize,
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = count(self.walls, "wall", "walls");
        let doors = count(self.doors, "door", "doors");
        write!(f, "{walls}, {doors} and {}", count(self.boxes, "box", "boxes"))
    }
}

/// The colours that have a box and no door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doorless(pub Vec<Colour>);

impl fmt::Display for Doorless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lack = |colour: &Colour| format!("a {0} box has no {0} door", colour.name());
        f.write_str(&sentence_list(&self.0.iter().map(lack).collect::<Vec<_>>(), "and"))
    }
}
