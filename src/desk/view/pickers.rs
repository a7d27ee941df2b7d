//! Controls that several of the desk's forms have.

use base::t;
use restaurant::{Allergen, Menu};
use web::ui::{Stepper, allergen_chips};
use yew::prelude::*;

pub fn people(value: u32, on_change: Callback<u32>) -> Html {
    html! {
        <div class="field">
            <span aria-hidden="true">{ t!("People") }</span>
            <Stepper
                label={t!("Number of people")}
                fewer={t!("Fewer people")}
                more={t!("More people")}
                {value}
                min=1
                max=999
                {on_change}
            />
        </div>
    }
}

/// The menu's allergens and the standard ones, folded under those that are ticked.
pub fn allergies(label: &str, menu: &Menu, avoids: &[Allergen], on_change: &Callback<Vec<Allergen>>) -> Html {
    html! {
        <details>
            <summary>{ format!("{label} ({})", list_or_none(avoids)) }</summary>
            <div class="actions">{ allergen_chips(menu, avoids, on_change) }</div>
        </details>
    }
}

pub fn list_or_none(avoids: &[Allergen]) -> String {
    if avoids.is_empty() { t!(context = "no allergies", "none").into() } else { Allergen::list(avoids) }
}
