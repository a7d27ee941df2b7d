//! Radio buttons and check boxes, drawn as chips, and what was typed in a field.

use restaurant::{Allergen, Menu};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The text of the `input`, `textarea` or `select` that an event came from.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// A group of choices under a legend.
pub fn choices(legend: &'static str, class: &'static str, content: Html) -> Html {
    html! { <fieldset {class}><legend>{ legend }</legend><div>{ content }</div></fieldset> }
}

/// A check box. `on_change` is given its new state.
pub fn check_chip(words: String, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange = on_change.reform(move |_| !checked);
    html! { <label class="choice"><input type="checkbox" {checked} {onchange} />{ words }</label> }
}

/// A check box for each of the standard allergens, and for any other that the menu lists or that is already avoided.
pub fn allergen_chips(menu: &Menu, avoids: &[Allergen], on_change: &Callback<Vec<Allergen>>) -> Html {
    let mut offered = menu.allergens();
    Allergen::standard().chain(avoids.iter().cloned()).for_each(|allergen| allergen.add_to(&mut offered));
    let chip = |allergen: &Allergen| {
        let checked = avoids.contains(allergen);
        let mut after = avoids.to_vec();
        allergen.add_to(&mut after);
        after.retain(|other| !checked || other != allergen);
        let onchange = on_change.reform(move |_| after.clone());
        html! {
            <label class="choice">
                <input type="checkbox" name="avoids" value={allergen.0.clone()} {checked} {onchange} />
                { allergen.to_string() }
            </label>
        }
    };
    offered.iter().map(chip).collect()
}
