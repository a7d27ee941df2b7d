//! Pricing what a party asks for.

use base::money::Pricing;
use restaurant::{Dish, Venue};

use super::options::name_with_options;
use crate::{Item, Line, MOST_OF_A_DISH, Order, Refusal, chosen_options};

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
