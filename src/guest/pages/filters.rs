//! Narrowing the menu by diet, and by what the party avoids.

use base::t;
use markup::{check_chip, choices};
use restaurant::{Allergen, Diet, Dish, Menu};
use yew::prelude::*;

/// Which dishes the guest wants to see.
#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    diets: Vec<Diet>,
    hides_avoided: bool,
}

impl Filter {
    /// Whether a dish is shown to a party that avoids these.
    pub fn lets_through(&self, dish: &Dish, avoids: &[Allergen]) -> bool {
        let is_avoided = dish.allergens.iter().any(|allergen| avoids.contains(allergen));
        self.diets.iter().all(|&diet| dish.suits(diet)) && !(self.hides_avoided && is_avoided)
    }
}

/// A box for each diet that some dish suits.
pub fn diets(menu: &Menu, filter: &Filter, on_change: &Callback<Filter>) -> Html {
    let on_menu = Diet::ALL.into_iter().filter(|&diet| menu.dishes().any(|dish| dish.suits(diet)));
    let boxes: Vec<_> = on_menu
        .map(|diet| {
            let before = filter.clone();
            let toggle = on_change.reform(move |is_wanted: bool| {
                let others = before.diets.iter().copied().filter(|&other| other != diet);
                Filter { diets: others.chain(is_wanted.then_some(diet)).collect(), ..before }
            });
            check_chip(diet.label().into(), filter.diets.contains(&diet), toggle)
        })
        .collect();
    html! { if !boxes.is_empty() { { choices(t!(context = "dishes of these diets", "Show only"), "filters", boxes.into_iter().collect()) } } }
}

/// The box that hides what is avoided.
pub fn hiding(filter: &Filter, on_change: &Callback<Filter>) -> Html {
    let before = filter.clone();
    let onchange = on_change.reform(move |_| Filter { hides_avoided: !before.hides_avoided, ..before.clone() });
    html! {
        <label class="tick">
            <input type="checkbox" checked={filter.hides_avoided} {onchange} />{ t!("Hide the dishes that contain these") }
        </label>
    }
}
