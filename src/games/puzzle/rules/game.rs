//! A level being played: the one rule of sliding, and taking moves back.

use std::fmt;

use kit::geometry::Direction;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Level, Place};

/// What a player, or the solver, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Where the box is.
    pub from: Place,
    /// Where it is sent.
    pub direction: Direction,
}

/// Why nothing moved. It does not count as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no box at that place.
    NoBox,
    /// Something is right beside it.
    Blocked,
}

/// A box, which keeps its number in [`Game::pieces`] for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its colour.
    pub colour: Colour,
    /// Where it is, or the door that it left by.
    pub at: Place,
    /// Whether it has left.
    pub is_out: bool,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The number of the box.
    pub piece: usize,
    /// What was asked.
    pub asked: Move,
    /// The box afterwards.
    pub after: Piece,
}

impl Slide {
    /// How many cells it crossed.
    pub fn length(&self) -> u8 {
        let from = self.asked.from;
        let to = self.after.at;
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Move { from, direction }, Piece { colour, at, is_out }) = (self.asked, self.after);
        write!(f, "{} at {from} slides {} ", Cell::Box(colour).label(), direction.name())?;
        if is_out { f.write_str("and out") } else { write!(f, "to {at}") }
    }
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Level,
    pieces: Vec<Piece>,
    history: Vec<Slide>,
}

impl Game {
    /// The start of a level.
    pub fn new(level: Level) -> Self {
        let pieces = level.boxes().map(|(at, colour)| Piece { colour, at, is_out: false }).collect();
        Self { position: level, pieces, history: Vec::new() }
    }

    /// The grid as it stands.
    pub fn position(&self) -> &Level {
        &self.position
    }

    /// Every box that the level began with.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The number of the box at a place.
    pub fn piece_at(&self, place: Place) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.at == place && !piece.is_out)
    }

    /// How many moves have been made and not undone.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// How many boxes are still on the grid.
    pub fn boxes_left(&self) -> usize {
        self.pieces.iter().filter(|piece| !piece.is_out).count()
    }

    /// Whether no box is left.
    pub fn is_won(&self) -> bool {
        self.boxes_left() == 0
    }

    /// Slides a box until something stops it, or its own door takes it.
    pub fn play(&mut self, asked: Move) -> Result<Slide, Refusal> {
        let piece = self.piece_at(asked.from).ok_or(Refusal::NoBox)?;
        let mut after = self.pieces[piece];
        while let Some(next) = self.position.beside(after.at, asked.direction).filter(|_| !after.is_out) {
            match self.position[next] {
                Cell::Empty => after.at = next,
                Cell::Door(colour) if colour == after.colour => after = Piece { colour, at: next, is_out: true },
                _ => break,
            }
        }
        if after.at == asked.from {
            return Err(Refusal::Blocked);
        }
        self.put(piece, after);
        let slide = Slide { piece, asked, after };
        self.history.push(slide);
        Ok(slide)
    }

    /// Takes the last move back, and returns it.
    pub fn undo(&mut self) -> Option<Slide> {
        let slide = self.history.pop()?;
        self.put(slide.piece, Piece { at: slide.asked.from, is_out: false, ..slide.after });
        Some(slide)
    }

    /// Takes every move back.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    fn put(&mut self, piece: usize, after: Piece) {
        let before = std::mem::replace(&mut self.pieces[piece], after);
        if !before.is_out {
            self.position[before.at] = Cell::Empty;
        }
        if !after.is_out {
            self.position[after.at] = Cell::Box(after.colour);
        }
    }
}
