//! Putting an inventory in order.

use kit::transcript::Voice;

use super::words::fold;
use super::{Item, Key, Order, PlayerId, Question, World};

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
