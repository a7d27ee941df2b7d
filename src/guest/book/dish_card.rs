//! One dish of the menu.

use yew::prelude::*;

use crate::booking::rules::{Edit, Item, MOST_OF_A_DISH, allergy_warning};
use crate::restaurant::{Allergen, Diet, Venue};
use crate::ui::{DishOptions, Icon, Shared, Stepper, Tone, notice, with_languages};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    /// The index of its category, and its index there.
    pub place: (usize, usize),
    /// What is ordered of it.
    pub items: Vec<Item>,
    pub avoids: Vec<Allergen>,
    /// Its price and quantity on an order whose prices stand.
    pub earlier: Option<(AttrValue, u32)>,
    pub edit: Callback<Edit>,
}

#[component]
pub fn DishCard(
    &Props { ref venue, place: (course, index), ref items, ref avoids, ref earlier, ref edit }: &Props,
) -> Html {
    let dish = &venue.menu.categories[course].dishes[index];
    let (price, kept) = earlier.clone().unwrap_or_else(|| (venue.restaurant.pricing.show(dish.price).into(), 0));
    let max = if dish.sold_out { kept } else { MOST_OF_A_DISH };
    let marks = Diet::ALL.into_iter().filter(|&diet| dish.suits(diet));
    let id = dish.id.clone();
    let name = &dish.name;
    let quantity = items.first().map_or(0, |item| item.quantity);
    let has_options = !dish.choices.is_empty() || items.iter().any(|item| item.dish != id);
    let warning = allergy_warning(name, &dish.allergens, avoids).filter(|_| !items.is_empty());
    html! {
        <>
            if !dish.image.is_empty() {
                <img class="plate" src={dish.image.clone()} alt="" loading="lazy" />
            }
            <div class="dish-words">
                <h4>{ with_languages(name, &venue.restaurant) }</h4>
                <p>{ with_languages(&dish.description, &venue.restaurant) }</p>
                <p class="marks">{ for marks.map(|diet| html! { <span class="tag">{ diet.label() }</span> }) }</p>
                if !dish.allergens.is_empty() {
                    <p class="requirements">{ Icon::INFO.view() }{ format!("Contains {}", Allergen::list(&dish.allergens)) }</p>
                }
                if !dish.requirements.is_empty() {
                    <p class="requirements">{ Icon::INFO.view() }{ dish.requirements.join(" · ") }</p>
                }
            </div>
            <div class="dish-order">
                <strong>{ price }</strong>
                if max == 0 {
                    <span class="sold-out">{ "Sold out" }</span>
                } else if !has_options {
                    <Stepper label={format!("Quantity of {name}")} fewer={format!("Remove one {name}")}
                        more={format!("Add one {name}")} value={quantity} min=0 {max}
                        on_change={edit.reform(move |quantity| Edit::Quantity(id.clone(), quantity))} />
                }
            </div>
            if has_options {
                <DishOptions dish={dish.clone()} pricing={venue.restaurant.pricing.clone()} items={items.clone()}
                    on_change={edit.reform(|item: Item| Edit::Quantity(item.dish, item.quantity))} />
            }
            if let Some(warning) = warning {
                { notice(Tone::Trouble, warning + " You have said that someone avoids that.") }
            }
        </>
    }
}
