//! The steps in their order, as one form.

use yew::prelude::*;

use super::form::{Action, Form};
use super::{area_step, confirm_step, details_step, food_step, table_step, when_step};
use crate::ui::{Tone, notice};

pub fn view(form: &Form<'_>, warnings: &[String], menu_problems: Option<Html>) -> Html {
    let (heading, reference) = match form.situation.changing {
        Some(booking) => ("Change booking ", booking.reference.0.as_str()),
        None => ("Book a table", ""),
    };
    let onsubmit = form.act.reform(|event: SubmitEvent| {
        event.prevent_default();
        Action::Confirm
    });
    html! {
        <form class="page book" novalidate=true {onsubmit}>
            <div class="steps">
                <div class="stack">
                    <h1>{ heading }<span>{ reference }</span></h1>
                    { warnings.iter().map(|warning| notice(Tone::Trouble, warning.clone())).collect::<Html>() }
                    if let Some(error) = form.store_trouble {
                        { form.store_notice("We cannot see which tables are free.", error) }
                    }
                </div>
                { step("when", "When, and how many?", when_step::view(form)) }
                { step("area", "Where will you sit?", area_step::view(form)) }
                { step("table", "Choose your table", table_step::view(form)) }
                { step("food", "Order ahead, if you like", menu_problems.unwrap_or_else(|| food_step::view(form))) }
                { step("details", "Who is it for?", details_step::view(form)) }
            </div>
            { confirm_step::view(form) }
        </form>
    }
}

fn step(id: &'static str, heading: &'static str, content: Html) -> Html {
    html! { <section {id} class="step stack"><h2 tabindex="-1">{ heading }</h2>{ content }</section> }
}
