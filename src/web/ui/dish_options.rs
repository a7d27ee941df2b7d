//! Ordering a dish that has choices: a line for each way in which it is wanted, and the means to add another.

use base::language::said;
use base::money::Pricing;
use base::t;
use booking::{Item, MOST_OF_A_DISH, chosen_options};
use restaurant::{Choice, Dish};
use wording::name_with_options;
use yew::prelude::*;

use super::{Stepper, own_words, typed};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dish: Dish,
    pub pricing: Pricing,
    /// What is ordered of this dish.
    pub items: Vec<Item>,
    /// Called with an item at its new quantity.
    pub on_change: Callback<Item>,
}

/// Asks for the options of a dish.
#[component]
pub fn DishOptions(Props { dish, pricing, items, on_change }: &Props) -> Html {
    let first_options = || dish.choices.iter().filter_map(|choice| Some(choice.options.first()?.id.clone())).collect();
    let picked = use_state::<Vec<String>, _>(first_options);
    let key = Item::key(&dish.id, &picked);
    let quantity = items.iter().find(|item| item.dish == key).map_or(0, |item| item.quantity) + 1;
    let add = on_change.reform(move |_| Item { dish: key.clone(), quantity });
    let fields = dish.choices.iter().enumerate().map(|(index, choice)| field(choice, index, &picked, pricing));
    html! {
        <div class="dish-options">
            if !dish.sold_out && !dish.choices.is_empty() {
                <div>
                    { fields.collect::<Html>() }
                    <button type="button" class="button" aria-label={t!("Add {dish}", dish = said(&dish.name))}
                        onclick={add}>
                        { t!("Add") }
                    </button>
                </div>
            }
            { items.iter().map(|item| line(dish, item, on_change)).collect::<Html>() }
        </div>
    }
}

fn field(choice: &Choice, index: usize, picked: &UseStateHandle<Vec<String>>, pricing: &Pricing) -> Html {
    let options = choice.options.iter().map(|option| {
        html! {
            <option value={option.id.clone()} selected={picked.contains(&option.id)}>
                { option.in_words(pricing) }
            </option>
        }
    });
    let state = picked.clone();
    let onchange = move |event: Event| {
        let mut ids = (*state).clone();
        ids[index] = typed(&event);
        state.set(ids);
    };
    html! {
        <label class="field">
            { own_words(&choice.name) }<select {onchange}>{ options.collect::<Html>() }</select>
        </label>
    }
}

fn line(dish: &Dish, item: &Item, on_change: &Callback<Item>) -> Html {
    // A booking may keep options that the menu has lost, but can have no more of them.
    let options = chosen_options(dish, item);
    let max = if options.is_ok() && !dish.sold_out { MOST_OF_A_DISH } else { item.quantity };
    let name = name_with_options(dish, &options.unwrap_or_default());
    let key = item.dish.clone();
    html! {
        <div key={item.dish.clone()}>
            <span>{ &name }</span>
            { quantity(
                &name,
                item.quantity,
                max,
                on_change.reform(move |quantity| Item { dish: key.clone(), quantity }),
            ) }
        </div>
    }
}

/// How many of a dish are wanted, given its name as the reader sees it.
pub fn quantity(dish: &str, value: u32, max: u32, on_change: Callback<u32>) -> Html {
    html! {
        <Stepper
            label={t!("Quantity of {dish}", dish)}
            fewer={t!("Remove one {dish}", dish)}
            more={t!("Add one {dish}", dish)}
            {value}
            min=0
            {max}
            {on_change}
        />
    }
}
