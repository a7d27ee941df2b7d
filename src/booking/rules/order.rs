//! Food ordered ahead, and what it costs.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::money::{Cents, Pricing};
use crate::restaurant::{Menu, Venue};

/// The most of one dish that can be ordered.
pub const MOST_OF_A_DISH: u32 = 99;

/// A dish that the guest asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Item {
    /// The dish's id in the menu.
    pub dish: String,
    /// How many.
    pub quantity: u32,
}

impl Item {
    /// Sets how many of a dish a list asks for. None takes it off the list.
    pub fn set(items: &mut Vec<Self>, dish: String, quantity: u32) {
        let quantity = quantity.min(MOST_OF_A_DISH);
        match items.iter_mut().find(|item| item.dish == dish) {
            Some(item) => item.quantity = quantity,
            None => items.push(Self { dish, quantity }),
        }
        items.retain(|item| item.quantity > 0);
    }
}

/// A dish on an order, as the menu had it when it was ordered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Line {
    /// The dish's id in the menu.
    pub dish: String,
    /// Its name.
    pub name: String,
    /// The price of one.
    pub price: Cents,
    /// How many.
    pub quantity: u32,
    /// Its allergens and the like.
    pub requirements: Vec<String>,
}

/// `2 × Seafood chowder`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.quantity, self.name)
    }
}

impl Line {
    /// The price times the quantity.
    pub fn cost(&self) -> Cents {
        self.price.times(self.quantity)
    }
}

/// Priced food.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct Order {
    /// One line for each dish.
    pub lines: Vec<Line>,
    /// The currency and tax that the prices are in.
    pub pricing: Pricing,
}

impl Order {
    /// Prices what can be had, and says why anything else cannot.
    ///
    /// A dish on the `earlier` order keeps its price, and can be kept though it has since sold out.
    pub fn price(items: &[Item], venue: &Venue, earlier: Option<&Order>) -> (Self, Vec<Refusal>) {
        let earlier = earlier.filter(|earlier| !earlier.lines.is_empty());
        let earlier = earlier.map(|earlier| earlier.at_scale_of(&venue.restaurant.pricing));
        let earlier = earlier.as_ref();
        let pricing = earlier.map_or(&venue.restaurant.pricing, |earlier| &earlier.pricing).clone();
        let mut order = Self { lines: Vec::new(), pricing };
        let mut refusals = Vec::new();
        for item in items {
            match order.line_for(item, venue, earlier.and_then(|earlier| earlier.line(&item.dish))) {
                Ok(line) => order.lines.push(line),
                Err(refusal) => refusals.push(refusal),
            }
        }
        (order, refusals)
    }

    /// The line for a dish.
    pub fn line(&self, dish: &str) -> Option<&Line> {
        self.lines.iter().find(|line| line.dish == dish)
    }

    /// What was asked for.
    pub fn items(&self) -> Vec<Item> {
        self.lines.iter().map(|line| Item { dish: line.dish.clone(), quantity: line.quantity }).collect()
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
            add_missing(&mut line.requirements, menu.dish(&line.dish).map_or(&[], |dish| &dish.requirements));
        }
    }

    /// Whether it is just these items, in any order.
    pub(crate) fn is_of(&self, items: &[Item]) -> bool {
        items.len() == self.lines.len() && self.items().iter().all(|item| items.contains(item))
    }

    /// The same order, with room for the decimals of other prices.
    fn at_scale_of(&self, other: &Pricing) -> Self {
        let pricing = Pricing { scale: self.pricing.scale.max(other.scale), ..self.pricing.clone() };
        let rescaled = |line: &Line| Line { price: pricing.rescale(line.price, &self.pricing), ..line.clone() };
        Self { lines: self.lines.iter().map(rescaled).collect(), pricing }
    }

    fn line_for(&self, item: &Item, venue: &Venue, earlier: Option<&Line>) -> Result<Line, Refusal> {
        let &Item { ref dish, quantity } = item;
        if !(1..=MOST_OF_A_DISH).contains(&quantity) || self.line(dish).is_some() {
            return Err(Refusal::BadQuantity(dish.clone()));
        }
        match (venue.menu.dish(dish), earlier) {
            (listed, Some(line)) if quantity <= line.quantity || listed.is_some_and(|dish| !dish.sold_out) => {
                Ok(Line { quantity, ..line.clone() })
            }
            (None, _) => Err(Refusal::UnknownDish(dish.clone())),
            (Some(dish), _) if dish.sold_out => Err(Refusal::SoldOut(dish.name.clone())),
            (Some(dish), _) => Ok(Line {
                dish: dish.id.clone(),
                name: dish.name.clone(),
                price: self.pricing.rescale(dish.price, &venue.restaurant.pricing),
                quantity,
                requirements: dish.requirements.clone(),
            }),
        }
    }
}

/// Adds to a list of requirements those that it lacks.
pub(super) fn add_missing(requirements: &mut Vec<String>, more: &[String]) {
    for requirement in more {
        if !requirements.contains(requirement) {
            requirements.push(requirement.clone());
        }
    }
}
