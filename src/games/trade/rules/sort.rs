//! Putting an inventory in order, and the two questions that `sort` asks.

use serde::{Deserialize, Serialize};

use super::words::fold;
use super::{Item, PlayerId, World};
use crate::games::shared::transcript::Voice;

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

/// The comparison is reversed, not the result, so that ties keep their order both ways.
fn sort(items: &mut [Item], key: Key, order: Order) {
    items.sort_by(|Item { kind: one, .. }, Item { kind: other, .. }| {
        let ascending = match key {
            Key::Name => one.name.cmp(&other.name),
            Key::Weight => one.weight.cmp(&other.weight),
            Key::Price => one.price.cmp(&other.price),
        };
        if order == Order::Ascending { ascending } else { ascending.reverse() }
    });
}

impl World {
    /// Sorts, or asks for the first thing that is missing.
    pub(super) fn sort(&mut self, me: PlayerId, key: Option<Key>, order: Option<Order>) {
        if let Some((key, order)) = key.zip(order) {
            self[me].question = None;
            sort(&mut self[me].bag, key, order);
            self.inventory(me);
        } else {
            let question = key.map_or(Question::Key, Question::Order);
            self[me].question = Some(question);
            self[me].tell(Voice::Question, question.words());
        }
    }

    pub(super) fn answer(&mut self, me: PlayerId, question: Question, line: &str) {
        let (key, order, is_valid) = match question {
            _ if fold(line) == "cancel" => {
                self[me].question = None;
                return self[me].tell(Voice::Plain, "Nothing was sorted.");
            }
            Question::Key => (Key::parse(line), None, Key::parse(line).is_some()),
            Question::Order(key) => (Some(key), Order::parse(line), Order::parse(line).is_some()),
        };
        if !is_valid {
            self[me].tell(Voice::Trouble, "Please answer with one of the letters, or type cancel.");
        }
        self.sort(me, key, order);
    }
}
