//! Food ordered ahead, and what it costs.

use std::fmt;

use base::money::{Cents, Pricing};
use restaurant::{Allergen, Dish, Menu, Venue};
use serde::{Deserialize, Serialize};

use crate::{Item, MOST_OF_A_DISH, Refusal, chosen_options, name_with_options};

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

/// `2 × Seafood chowder`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.quantity, self.name)
    }
}

impl Line {
    /// What it is, as an [`Item`] asks for it.
    pub fn key(&self) -> String {
        Item::key(&self.dish, &self.options)
    }

    /// All that the kitchen should know: its allergens, then its requirements.
    pub fn cautions(&self) -> Vec<String> {
        self.allergens.iter().map(Allergen::to_string).chain(self.requirements.iter().cloned()).collect()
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

    /// The same order, with room for the decimals of other prices.
    fn at_scale_of(&self, other: &Pricing) -> Self {
        let pricing = Pricing { scale: self.pricing.scale.max(other.scale), ..self.pricing.clone() };
        let rescaled = |line: &Line| Line { price: pricing.rescale(line.price, &self.pricing), ..line.clone() };
        Self { lines: self.lines.iter().map(rescaled).collect(), pricing }
    }

    fn line_for(&self, item: &Item, venue: &Venue, earlier: Option<&Line>) -> Result<Line, Refusal> {
        let quantity = item.quantity;
        if !(1..=MOST_OF_A_DISH).contains(&quantity) || self.line(&item.dish).is_some() {
            return Err(Refusal::BadQuantity(item.dish_id().into()));
        }
        let listed = venue.menu.dish(item.dish_id());
        let is_on_sale = |dish: &Dish| !dish.sold_out && chosen_options(dish, item).is_ok();
        match (listed, earlier) {
            (_, Some(line)) if quantity <= line.quantity || listed.is_some_and(is_on_sale) => {
                Ok(Line { quantity, ..line.clone() })
            }
            (None, _) => Err(Refusal::UnknownDish(item.dish_id().into())),
            (Some(dish), _) if dish.sold_out => Err(Refusal::SoldOut(dish.name.clone())),
            (Some(dish), _) => {
                let options = chosen_options(dish, item)?;
                let price = options.iter().map(|option| option.extra).chain([dish.price]).sum();
                Ok(Line {
                    dish: dish.id.clone(),
                    options: options.iter().map(|option| option.id.clone()).collect(),
                    name: name_with_options(dish, &options),
                    price: self.pricing.rescale(price, &venue.restaurant.pricing),
                    quantity,
                    requirements: dish.requirements.clone(),
                    allergens: dish.allergens.clone(),
                })
            }
        }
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
