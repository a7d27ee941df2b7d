//! Food ordered ahead, and what it costs.

use base::money::{Cents, Pricing};
use restaurant::{Allergen, Menu};
use serde::{Deserialize, Serialize};

use crate::Item;

/// A dish on an order, as the menu had it when it was ordered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Line {
    /// The dish's id in the menu.
    pub dish: String,
    /// The ids of its options.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// Its name, with those of its options.
    pub name: String,
    /// The price of one, with its options.
    pub price: Cents,
    /// How many.
    pub quantity: u32,
    /// Its allergens and the like.
    pub requirements: Vec<String>,
    /// The allergens that the menu lists for it, in alphabetical order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allergens: Vec<Allergen>,
}

impl Line {
    /// What it is, as an [`Item`] asks for it.
    pub fn key(&self) -> String {
        Item::key(&self.dish, &self.options)
    }

    /// The price times the quantity.
    pub fn cost(&self) -> Cents {
        self.price.times(self.quantity)
    }
}

/// Priced food.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Order {
    /// One line for each dish with each set of options.
    pub lines: Vec<Line>,
    /// The currency and tax that the prices are in.
    pub pricing: Pricing,
}

impl Order {
    /// The line for a dish, or for the [key](Item::key) of one with options.
    pub fn line(&self, dish: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.key() == dish)
    }

    /// What was asked for.
    pub fn items(&self) -> Vec<Item> {
        self.lines.iter().map(|line| Item { dish: line.key(), quantity: line.quantity }).collect()
    }

    /// The cost of everything, with tax.
    pub fn total(&self) -> Cents {
        self.lines.iter().map(Line::cost).sum()
    }

    /// The total in cents, yen or fils.
    pub fn total_in_smallest_unit(&self) -> u64 {
        self.pricing.in_smallest_unit(self.total())
    }

    /// Adds what the menu now warns of to what it did when each dish was ordered. Prices stay as they were booked.
    pub fn add_requirements_from(&mut self, menu: &Menu) {
        for line in &mut self.lines {
            let Some(dish) = menu.dish(&line.dish) else { continue };
            add_missing(&mut line.requirements, &dish.requirements);
            dish.allergens.iter().for_each(|allergen| allergen.add_to(&mut line.allergens));
        }
    }

    /// Whether it is just these items, in any order.
    pub fn is_of(&self, items: &[Item]) -> bool {
        items.len() == self.lines.len() && self.items().iter().all(|item| items.contains(item))
    }
}

/// Adds to a list of requirements those that it lacks.
pub(crate) fn add_missing(requirements: &mut Vec<String>, more: &[String]) {
    for requirement in more {
        if !requirements.contains(requirement) {
            requirements.push(requirement.clone());
        }
    }
}
