//! Where the party sits, with no floor plan: the areas under a fold, and a list of tables where one must be picked.

use base::t;
use booking::Seating;
use markup::{Icon, choices, own_words, t_html};
use restaurant::{Area, TableChoice, TableNumber};
use wording::named_tables;
use yew::prelude::*;

use super::{Choices, area_step, steps, weather_report};

pub fn view(form: &Choices<'_>) -> Html {
    let restaurant = form.situation.restaurant;
    let must_pick = restaurant.online.choose_table == TableChoice::Required;
    let area = form.draft.area(&form.situation).ok();
    let has_areas = restaurant.areas.len() > 1 || area.is_none();
    let is_usual = form.is_any_room() || area.is_some_and(|area| restaurant.areas.first() == Some(area));
    steps::table(html! {
        <>
            if has_areas {
                <details class="areas-fold" open={must_pick || !is_usual}>
                    <summary class="button fold">{ t!("Choose an area") }{ Icon::FORWARD.view() }</summary>
                    { area_step::view(form) }
                </details>
            } else if let Some(words) = area_step::fold_words(restaurant) {
                <span class="button fold needs-wasm" aria-hidden="true">{ words }{ Icon::FORWARD.view() }</span>
            }
            { weather_report::view(form, Html::default()).unwrap_or_default() }
            { area_step::trouble(form) }
            if let Some(words) = area_step::any_table(form) {
                <div class="table-advice"><p class="quiet">{ words }</p></div>
            } else if let Some(area) = area {
                { tables(form, area) }
            }
        </>
    })
}

fn tables(form: &Choices<'_>, area: &Area) -> Html {
    let Ok(seating) = form.draft.seating(&form.situation) else {
        let words = t_html!("Choose a time to see which tables in {area} are free.", area = own_words(&area.name));
        return html! { <p class="quiet">{ words }</p> };
    };
    let chip = |tables: Vec<TableNumber>| {
        let value = tables.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        html! {
            <label class="choice">
                <input type="radio" name="tables" {value} checked={tables == form.draft.tables} />
                { named_tables(&form.situation.restaurant.table_names(&tables)) }
            </label>
        }
    };
    choices(t!("Table"), "filters", whole_choices(&seating, area).into_iter().map(chip).collect())
}

/// Each table or join that seats the party by itself, and the house's own best.
fn whole_choices(seating: &Seating<'_>, area: &Area) -> Vec<Vec<TableNumber>> {
    let each = area.tables.iter().map(|table| seating.whole_choice(table.number).unwrap_or_else(|| vec![table.number]));
    let mut all = Vec::new();
    for tables in each.chain([seating.best_fit()]) {
        if seating.check(&tables).is_ok() && !all.contains(&tables) {
            all.push(tables);
        }
    }
    all
}
