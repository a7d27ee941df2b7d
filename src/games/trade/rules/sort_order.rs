//! The ways to sort, and the two questions that ask for one.

use serde::{Deserialize, Serialize};

use super::words::fold;

/// What to sort by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    /// Letter by letter, with capitals first: `Zebra` comes before `apple`.
    Name,
    /// As numbers.
    Weight,
    /// As numbers.
    Price,
}

/// Which way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Least first.
    Ascending,
    /// Greatest first.
    Descending,
}

/// What `sort` is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Name, weight or price?
    Key,
    /// Ascending or descending?
    Order(Key),
}

impl Key {
    pub(super) fn parse(word: &str) -> Option<Self> {
        match fold(word).as_str() {
            "n" | "name" => Some(Self::Name),
            "w" | "weight" => Some(Self::Weight),
            "p" | "price" => Some(Self::Price),
            _ => None,
        }
    }
}

impl Order {
    pub(super) fn parse(word: &str) -> Option<Self> {
        match fold(word).as_str() {
            "a" | "asc" | "ascending" => Some(Self::Ascending),
            "d" | "desc" | "descending" => Some(Self::Descending),
            _ => None,
        }
    }
}

impl Question {
    /// The question in words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Key => "Sort by name (n), weight (w) or price (p)?",
            Self::Order(_) => "Ascending (a) or descending (d)?",
        }
    }
}
