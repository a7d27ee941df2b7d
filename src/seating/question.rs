//! What the engine is asked, and what it answers.

use base::time::Span;
use restaurant::TableNumber;

/// One table, or a join of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The tables that it takes.
    pub tables: Vec<TableNumber>,
    /// How many it seats. This only ranks places: a party's choices say where it fits.
    pub seats: u32,
}

/// Anything that holds tables for a time, or wants to.
///
/// Choices are indexes into the places that are passed with the parties. One that names no place is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub(super) span: Span,
    pub(super) tables: Vec<TableNumber>,
    pub(super) choices: Vec<usize>,
    pub(super) seated: bool,
}

impl Party {
    /// A party or a block that stays where it is. Its tables need not be a place.
    pub fn fixed(span: Span, tables: Vec<TableNumber>) -> Self {
        Self::movable(span, tables, Vec::new())
    }

    /// A party that may stay where it is, or be moved to one of its choices.
    ///
    /// If it already shares a table with another seated party, both are left where they are.
    pub fn movable(span: Span, tables: Vec<TableNumber>, choices: Vec<usize>) -> Self {
        Self { span, tables, choices, seated: true }
    }

    /// A party that must be given one of its choices. If it had tables before it grew or changed its time, it no longer
    /// holds them, but keeps them if that moves no more parties than another choice would.
    pub fn unseated(span: Span, tables: Vec<TableNumber>, choices: Vec<usize>) -> Self {
        Self { span, tables, choices, seated: false }
    }
}

/// A party and its new place, each as an index into what was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    /// Who.
    pub party: usize,
    /// Where.
    pub place: usize,
}

/// Changes that seat everyone when made together. Each list is in the order of the parties.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// A place for each unseated party.
    pub seated: Vec<Assignment>,
    /// The seated parties that make room.
    pub moves: Vec<Assignment>,
}

/// Why there is no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    /// None exists.
    Full,
    /// The work ran out before one was found or ruled out.
    OutOfBudget,
}
