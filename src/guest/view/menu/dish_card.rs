//! One dish of the menu.

use base::language::said;
use base::t;
use booking::{Item, MOST_OF_A_DISH};
use restaurant::{Allergen, Dish, Venue};
use web::ui::{DishOptions, Icon, Shared, Tone, notice, own_words, quantity, with_languages};
use wording::allergy_warning;
use yew::prelude::*;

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
    html! {
        <>
            if !dish.image.is_empty() {
                <img class="plate" src={dish.image.clone()} alt="" loading="lazy" />
            }
            { words(dish, props) }
            <div class="dish-order">
                <strong>{ price }</strong>
                if max == 0 {
                    <span class="sold-out">{ t!("Sold out") }</span>
                } else if ordered.is_some() && !has_options {
                    { quantity(&name, items.first().map_or(0, |item| item.quantity), max,
                        edit.reform(move |quantity| Edit::Quantity(id.clone(), quantity))) }
                }
            </div>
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

fn words(dish: &Dish, Props { venue, ordered, avoided, names_shifts, .. }: &Props) -> Html {
    let restaurant = &venue.restaurant;
    let badges = dish.badges().map(|diet| html! { <span class="tag">{ diet.label() }</span> });
    let line =
        |class: &'static str, icon: Icon, words: Html| html! { <p {class}>{ icon.view() }<span>{ words }</span></p> };
    let requirements = dish.requirements.iter().flat_map(|words| [" · ".into(), own_words(words)]).skip(1);
    let choices = dish.choices.iter().filter(|_| ordered.is_none()).map(|choice| choice.in_words(&restaurant.pricing));
    let (class, icon) =
        if avoided.is_empty() { ("requirements", Icon::INFO) } else { ("requirements avoided", Icon::ALERT) };
    html! {
        <div class="dish-words">
            <h4>{ with_languages(&dish.name, restaurant) }</h4>
            <p>{ with_languages(&dish.description, restaurant) }</p>
            { choices.map(|words| html! { <p>{ words }</p> }).collect::<Html>() }
            <p class="marks">{ for badges }</p>
            if !dish.allergens.is_empty() {
                { line(class, icon, t!("Contains {allergens}", allergens = Allergen::list(&dish.allergens)).into()) }
            }
            if !dish.requirements.is_empty() {
                { line("requirements", Icon::INFO, requirements.collect()) }
            }
            if *names_shifts {
                { line("requirements", Icon::CALENDAR, dish.shifts_in_words(&restaurant.hours).into()) }
            }
        </div>
    }
}
