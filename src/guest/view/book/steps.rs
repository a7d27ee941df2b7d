//! The steps in their order, as one form.

use base::t;
use web::t_html;
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::form::Form;
use super::{date_step, details_step, food_step, party_step, table_step, time_step};

pub fn view(form: &Form<'_>, warnings: &[String], menu_problems: Option<Html>) -> Html {
    let heading = match form.situation.changing {
        Some(booking) => {
            t_html!("Change booking {reference}", reference = html! { <span>{ &booking.reference.0 }</span> })
        }
        None => t!("Book a table").into(),
    };
    let when = html! {
        <>
            { part("party", party_step::view(form)) }
            { part("date", date_step::view(form)) }
            { part("time", time_step::view(form)) }
        </>
    };
    // It has no submit button, so that Enter in a field books nothing.
    html! {
        <form class="page book" novalidate=true>
            <div class="steps">
                <div class="stack">
                    <h1>{ heading }</h1>
                    if !form.earlier.is_empty() { { form.once_here(|views| (views.earlier)(form)) } }
                    { warnings.iter().map(|warning| notice(Tone::Trouble, warning.clone())).collect::<Html>() }
                    if let Some(error) = form.store_trouble {
                        { form.store_notice(t!("We cannot see which tables are free."), error) }
                    }
                </div>
                { step("when", t!("How many, and when?"), when) }
                { step("table", t!("Where will you sit?"), table_step::view(form)) }
                { form.awaiting(|views| (views.food_and_details)(form, menu_problems)) }
            </div>
            { form.once_here(|views| (views.summary)(form)) }
            { form.once_here(|views| (views.dock)(form)) }
        </form>
    }
}

pub fn food_and_details(form: &Form<'_>, menu_problems: Option<Html>) -> Html {
    html! {
        <>
            { step("food", t!("Order ahead, if you like"), food_step::view(form, menu_problems)) }
            { step("details", t!("Who is it for?"), details_step::view(form)) }
        </>
    }
}

fn step(id: &'static str, heading: &'static str, content: Html) -> Html {
    html! { <section {id} class="step stack"><h2 tabindex="-1">{ heading }</h2>{ content }</section> }
}

fn part(id: &'static str, content: Html) -> Html {
    html! { <div {id} class="part stack" tabindex="-1">{ content }</div> }
}
