//! One dish of the menu.

use base::language::said;
use base::t;
use booking::{Item, MOST_OF_A_DISH};
use restaurant::{Allergen, Venue};
use web::ui::{DishOptions, Shared, Tone, notice, quantity};
use wording::allergy_warning;
use yew::prelude::*;

use crate::pages::menu::Reading;
use crate::state::Edit;

/// What is ordered of a dish.
#[derive(Clone, PartialEq)]
pub struct Ordered {
    pub items: Vec<Item>,
    /// Its price and quantity on an order whose prices stand.
    pub earlier: Option<(AttrValue, u32)>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    /// The index of its category, and its index there.
    pub place: (usize, usize),
    /// Without it, the dish is only read about.
    pub ordered: Option<Ordered>,
    /// Those of its allergens that the party avoids.
    pub avoided: Vec<Allergen>,
    /// Whether to say when it is served.
    pub names_shifts: bool,
    pub edit: Callback<Edit>,
}

#[component]
pub fn DishCard(props: &Props) -> Html {
    let Props { venue, place: (course, index), ordered, avoided, edit, .. } = props;
    let restaurant = &venue.restaurant;
    let dish = &venue.menu.categories[*course].dishes[*index];
    let items = ordered.as_ref().map_or(&[][..], |ordered| &ordered.items);
    let earlier = ordered.as_ref().and_then(|ordered| ordered.earlier.clone());
    let (price, kept) = earlier.unwrap_or_else(|| (restaurant.pricing.show(dish.price).into(), 0));
    let max = if dish.sold_out { kept } else { MOST_OF_A_DISH };
    let (id, name) = (dish.id.clone(), said(&dish.name));
    let has_options = !dish.choices.is_empty() || items.iter().any(|item| item.dish != id);
    let warning = allergy_warning(&name, &dish.allergens, avoided).filter(|_| !items.is_empty());
    let ordering = (ordered.is_some() && !has_options).then(|| {
        let on_change = edit.reform(move |quantity| Edit::Quantity(id.clone(), quantity));
        quantity(&name, items.first().map_or(0, |item| item.quantity), max, on_change)
    });
    let (is_avoided, names_choices) = (!avoided.is_empty(), ordered.is_none());
    let reading = Reading { dish, restaurant, is_avoided, names_choices, names_shifts: props.names_shifts };
    html! {
        <>
            { reading.view(price, max == 0, ordering.unwrap_or_default()) }
            if ordered.is_some() && has_options {
                <DishOptions dish={dish.clone()} pricing={restaurant.pricing.clone()} items={items.to_vec()}
                    on_change={edit.reform(|item: Item| Edit::Quantity(item.dish, item.quantity))} />
            }
            if let Some(warning) = warning {
                { notice(Tone::Trouble, format!("{warning} {}", t!("You have said that someone avoids that."))) }
            }
        </>
    }
}
