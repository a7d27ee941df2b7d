//! Lines of the form `Total: £24.00`, which each language punctuates in its own way.

use base::t;
use booking::Order;
use wording::prelude::*;

pub(crate) fn labelled(label: &str, value: &str) -> String {
    t!(context = "a label and what it labels", "{label}: {value}", label, value)
}

/// `2 × Seafood chowder: £24.00`, for each dish.
pub(crate) fn priced_dishes(order: &Order) -> Vec<String> {
    order.lines.iter().map(|line| labelled(&line.in_words(), &order.pricing.show(line.cost()))).collect()
}
