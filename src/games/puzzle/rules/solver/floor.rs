//! A level as the solver sees it: cells numbered in one row, inside a ring of wall.

use kit::geometry::Direction;

use crate::rules::{Cell, Colour, Level, Place};

/// The number of a cell.
pub type Spot = u16;

/// Where a box that has left is said to be. It is a corner of the ring, so no box can stop there.
pub const OUT: Spot = 0;

/// A whole straight run of floor, taken in one direction.
pub struct Lane {
    /// Its cells, starting with the one that a sliding box reaches last.
    pub spots: Vec<Spot>,
    /// What is just past that cell.
    pub end: Cell,
}

/// The grid. It has boxes on it only while they are being slid.
#[derive(Clone)]
pub struct Floor {
    width: usize,
    cells: Vec<Cell>,
}

impl Floor {
    /// The level's walls and doors.
    pub fn of(level: &Level) -> Self {
        let width = usize::from(level.columns()) + 2;
        let mut floor = Self { width, cells: vec![Cell::Wall; width * (usize::from(level.rows()) + 2)] };
        for (place, cell) in level.cells() {
            floor.put(floor.spot(place), if let Cell::Box(_) = cell { Cell::Empty } else { cell });
        }
        floor
    }

    /// How many spots there are.
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn spot(&self, place: Place) -> Spot {
        ((usize::from(place.row) + 1) * self.width + usize::from(place.column) + 1) as Spot
    }

    pub fn place(&self, spot: Spot) -> Place {
        let spot = usize::from(spot);
        Place { row: (spot / self.width - 1) as u8, column: (spot % self.width - 1) as u8 }
    }

    pub fn put(&mut self, spot: Spot, cell: Cell) {
        self.cells[usize::from(spot)] = cell;
    }

    /// Where a box ends up: [`OUT`], or a spot that is `from` itself if it cannot move.
    #[inline]
    pub fn slide(&self, colour: Colour, from: Spot, direction: Direction) -> Spot {
        let stride = self.stride(direction);
        let mut at = from;
        loop {
            let next = at.wrapping_add_signed(stride);
            match self.cells[usize::from(next)] {
                Cell::Empty => at = next,
                Cell::Door(door) if door == colour => return OUT,
                _ => return at,
            }
        }
    }

    /// The bare floor from a spot onwards, without the spot itself.
    pub fn ahead(&self, from: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        let stride = self.stride(direction);
        let spots = (1..).map(move |steps| from.wrapping_add_signed(stride * steps));
        spots.take_while(|&spot| self.cells[usize::from(spot)] == Cell::Empty)
    }

    /// Every lane, in all four directions.
    pub fn lanes(&self) -> Vec<Lane> {
        let mut lanes = Vec::new();
        for direction in Direction::ALL {
            let stride = self.stride(direction);
            let cell = |spot: Spot| self.cells[usize::from(spot)];
            for first in (0..self.area() as Spot).filter(|&spot| cell(spot) == Cell::Empty) {
                if cell(first.wrapping_add_signed(-stride)) != Cell::Empty {
                    let mut spots: Vec<_> = std::iter::once(first).chain(self.ahead(first, direction)).collect();
                    spots.reverse();
                    lanes.push(Lane { end: cell(spots[0].wrapping_add_signed(stride)), spots });
                }
            }
        }
        lanes
    }

    #[inline]
    fn stride(&self, direction: Direction) -> i16 {
        let (down, right) = direction.step();
        i16::from(down) * self.width as i16 + i16::from(right)
    }
}
