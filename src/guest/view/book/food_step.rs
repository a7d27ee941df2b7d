//! Food ordered ahead: the menu of the chosen time, and dishes on the order that have left it.

use booking::{Line, Refusal};
use web::platform::page;
use web::ui::{Tone, notice, quantity};
use yew::prelude::*;

use super::folds::Fold;
use super::form::{Form, toggle};
use crate::state::Edit;
use crate::view::menu::{MenuList, Ordering};

pub fn view(form: &Form<'_>, menu_problems: Option<Html>) -> Html {
    let left_off = form
        .left_off
        .iter()
        .map(|refusal| notice(Tone::Info, format!("{refusal} {} left off your order.", subject(refusal))));
    html! {
        <>
            { left_off.collect::<Html>() }
            { off_the_menu(form) }
            { menu_problems.unwrap_or_else(|| menu(form)) }
        </>
    }
}

fn subject(refusal: &Refusal) -> &'static str {
    if matches!(refusal, Refusal::NotServed { dishes, .. } if dishes.len() > 1) { "They are" } else { "It is" }
}

fn menu(form: &Form<'_>) -> Html {
    if form.venue.menu.categories.is_empty() {
        return html! { <p class="quiet">{ "You can order at the table." }</p> };
    }
    let ordering = Ordering {
        order: form.order.clone(),
        earlier: form.priced_by.cloned(),
        when: form.draft.date.zip(form.draft.time),
    };
    let is_folded = !form.folds.is_open(Fold::Menu);
    html! {
        <>
            { toggle(form, Fold::Menu, "Order ahead") }
            <div class="stack" hidden={is_folded}>
                <p class="quiet">
                    { "Or order at the table, and " }
                    <button type="button" class="link" onclick={|_| page::focus("#guest-Name")}>
                        { "skip the menu" }
                    </button>
                    { "." }
                </p>
                <MenuList venue={form.venue} {ordering} {is_folded} avoids={form.avoids().to_vec()} edit={form.edit} />
            </div>
        </>
    }
}

/// A booking keeps such a dish, and can have less of it or none.
fn off_the_menu(form: &Form<'_>) -> Html {
    let booked = form.priced_by.iter().flat_map(|order| &order.lines);
    let lines = booked.filter(|line| form.venue.menu.dish(&line.dish).is_none()).map(|line: &Line| {
        let key = line.key();
        let ordered = form.order.line(&key).map_or(0, |ordered| ordered.quantity);
        let on_change = form.edit.reform(move |quantity| Edit::Quantity(key.clone(), quantity));
        html! {
            <div class="card off-the-menu">
                <p><strong>{ &line.name }</strong>{ " is no longer on the menu. You may keep it, or remove it." }</p>
                { quantity(&line.name, ordered, line.quantity, on_change) }
            </div>
        }
    });
    lines.collect()
}
