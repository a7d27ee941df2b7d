//! The steps in their order, as one form.

use base::t;
use web::t_html;
use web::ui::{Icon, Stepper};
use yew::prelude::*;

use super::folds::Fold;
use super::form::{Action, Form};
use super::{calendar, dock, earlier, food_step, summary_step, table_step};
use crate::pages::form::steps::{self, Steps};
use crate::pages::form::{date_step, party_step, time_step};
use crate::state::Edit;
use crate::view::focus;

pub fn view(form: &Form<'_>, warnings: &[String], menu_problems: Option<Html>) -> Html {
    let heading = match form.situation.changing {
        Some(booking) => {
            t_html!("Change booking {reference}", reference = html! { <span>{ &booking.reference.0 }</span> })
        }
        None => t!("Book a table").into(),
    };
    let notices = html! {
        <>
            if !form.earlier.is_empty() { { earlier::view(form) } }
            { steps::warnings(warnings) }
            if let Some(error) = form.store_trouble {
                { form.store_notice(t!("We cannot see which tables are free."), error) }
            }
        </>
    };
    let steps = Steps {
        heading,
        notices,
        when: steps::when(party(form), date(form), time_step::view(form)),
        table: steps::table(table_step::view(form)),
        food: food_step::view(form, menu_problems),
        details: details(form),
    };
    // It has no submit button, so that Enter in a field books nothing.
    html! { <form class="page book" novalidate=true>{ steps.view() }{ summary_step::view(form) }{ dock::view(form) }</form> }
}

fn party(form: &Form<'_>) -> Html {
    let stepper = html! {
        <Stepper label={t!("Number of people")} fewer={t!("Fewer people")} more={t!("More people")} value={form.draft.guests}
            min=1 max={party_step::MOST_GUESTS} on_change={form.edit.reform(Edit::Guests)} />
    };
    party_step::view(form, stepper)
}

fn date(form: &Form<'_>) -> Html {
    if date_step::later_choice(form).is_some() || form.folds.is_open(Fold::Calendar) {
        return date_step::view(form, calendar::view(form));
    }
    let later = html! {
        <button type="button" class="button" onclick={form.fold.reform(|_| (Fold::Calendar, true))}>
            { Icon::CALENDAR.view() }{ t!("A later day") }
        </button>
    };
    date_step::view(form, date_step::chips(form, later))
}

fn details(form: &Form<'_>) -> Html {
    let remembers = form.remembers;
    html! {
        <>
            { steps::details(form, &form.venue.menu, focus()) }
            if form.situation.changing.is_none() {
                { steps::remember(remembers, form.act.reform(move |_| Action::Remember(!remembers))) }
            }
        </>
    }
}
