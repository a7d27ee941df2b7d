//! One table.

use std::fmt;

use base::t;
use base::text::xml::value::one_of;
use serde::{Deserialize, Serialize};

/// A table's number, unique in the restaurant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TableNumber(pub u32);

impl fmt::Display for TableNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A table.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its number.
    pub number: TableNumber,
    /// How many can sit at it.
    pub seats: u32,
    /// What is shown in place of its number, which may be empty.
    pub label: String,
    /// The smallest party that may book it online.
    pub min_guests: u32,
    /// How it is drawn.
    pub shape: Shape,
    /// Its centre, from the left.
    pub x: u32,
    /// Its centre, from the top.
    pub y: u32,
    /// Whether the owner keeps it out of online booking.
    pub taken: bool,
    /// Whether parties share it, up to its seats at every moment.
    pub shared: bool,
    /// A remark such as `By the window`, which may be empty.
    pub note: String,
}

/// The outline of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Chairs all round.
    Round,
    /// Chairs on each side in turn.
    Square,
    /// Chairs along the two long sides.
    Rectangle,
}

impl Shape {
    /// The one that the XML calls by this word.
    pub fn named(word: &str) -> Option<Self> {
        one_of(SHAPES)(word).ok()
    }
}

impl Table {
    /// `4 seats`.
    pub fn seats_in_words(&self) -> String {
        t!("{count} seat" | "{count} seats", count = self.seats)
    }

    /// Its label, or else its number.
    pub fn name(&self) -> String {
        if self.label.is_empty() { self.number.to_string() } else { self.label.clone() }
    }
}

pub(super) const SHAPES: &[(&str, Shape)] =
    &[("round", Shape::Round), ("square", Shape::Square), ("rectangle", Shape::Rectangle)];
