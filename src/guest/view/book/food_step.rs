//! Food ordered ahead: the menu of the chosen time, and dishes on the order that have left it.

use base::t;
use booking::{Field, Line, Refusal};
use web::platform::page;
use web::t_html;
use web::ui::{Tone, notice, quantity};
use wording::prelude::*;
use yew::prelude::*;

use super::folds::Fold;
use super::form::{Form, toggle};
use crate::pages::{contact_fields, ordered};
use crate::state::Edit;
use crate::view::menu::{MenuList, Ordering};

pub fn view(form: &Form<'_>, menu_problems: Option<Html>) -> Html {
    let left_off = form
        .left_off
        .iter()
        .map(|refusal| notice(Tone::Info, format!("{} {}", form.say(refusal), consequence(refusal))));
    html! {
        <>
            { left_off.collect::<Html>() }
            { off_the_menu(form) }
            { menu_problems.unwrap_or_else(|| menu(form)) }
        </>
    }
}

fn consequence(refusal: &Refusal) -> &'static str {
    match refusal {
        Refusal::NotServed { dishes, .. } if dishes.len() > 1 => {
            t!(context = "dishes", "They are left off your order.")
        }
        _ => t!(context = "a dish", "It is left off your order."),
    }
}

fn menu(form: &Form<'_>) -> Html {
    if form.venue.menu.categories.is_empty() {
        return html! { <p class="quiet">{ t!("You can order at the table.") }</p> };
    }
    let ordering = Ordering {
        order: form.order.clone(),
        earlier: form.priced_by.cloned(),
        when: form.draft.date.zip(form.draft.time),
    };
    let is_folded = !form.folds.is_open(Fold::Menu);
    let skip_the_menu = html! {
        <button type="button" class="link" onclick={|_| page::focus(&contact_fields::selector(Field::Name))}>
            { t!(context = "ends “Or order at the table, and …”", "skip the menu") }
        </button>
    };
    html! {
        <>
            { toggle(form, Fold::Menu, t!(context = "a button, for food", "Order ahead")) }
            <div class="stack" hidden={is_folded}>
                <p class="quiet">{ t_html!("Or order at the table, and {skip_the_menu}.", skip_the_menu) }</p>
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
        let name = line.name_in_words();
        let dish = html! { <strong>{ ordered::marked_name(line) }</strong> };
        let wanted = form.order.line(&key).map_or(0, |ordered| ordered.quantity);
        let on_change = form.edit.reform(move |quantity| Edit::Quantity(key.clone(), quantity));
        html! {
            <div class="card off-the-menu">
                <p>{ t_html!("{dish} is no longer on the menu. You may keep it, or remove it.", dish) }</p>
                { quantity(&name, wanted, line.quantity, on_change) }
            </div>
        }
    });
    lines.collect()
}
