//! The steps in their order, each under its heading.

use base::t;
use booking::{Field, FieldProblem};
use markup::{Tone, notice};
use restaurant::Menu;
use wording::prelude::*;
use yew::prelude::*;

use super::Choices;
use crate::pages::contact_fields::{self, ContactFields};
use crate::state::Progress;

/// What each step holds.
pub struct Steps {
    pub heading: Html,
    /// What stands under the heading.
    pub notices: Html,
    pub when: Html,
    pub table: Html,
    pub food: Html,
    pub details: Html,
}

impl Steps {
    pub fn view(self) -> Html {
        html! {
            <div class="steps">
                <div class="stack"><h1>{ self.heading }</h1>{ self.notices }</div>
                { self.when }
                { self.table }
                { step("food", t!("Order ahead, if you like"), self.food) }
                { step("details", t!("Who is it for?"), self.details) }
            </div>
        }
    }
}

pub fn when(party: Html, date: Html, time: Html) -> Html {
    let part = |id: &'static str, content: Html| html! { <div {id} class="part stack" tabindex="-1">{ content }</div> };
    step(
        "when",
        t!("How many, and when?"),
        html! { <>{ part("party", party) }{ part("date", date) }{ part("time", time) }</> },
    )
}

pub fn table(content: Html) -> Html {
    step("table", t!("Where will you sit?"), content)
}

/// The guest's name, phone, email, notes, answers and allergies.
pub fn details(choices: &Choices<'_>, menu: &Menu, focus: Callback<String>) -> Html {
    let contact = &choices.draft.contact;
    let earlier = choices.situation.changing.map(|booking| &booking.contact);
    let must_pay = choices.has_shared_book && choices.draft.must_pay_first(&choices.situation);
    let online = &choices.situation.restaurant.online;
    let is_required = if must_pay || online.needs_email { |field| field != Field::Notes } else { Field::is_required };
    let problem = |field| {
        let lacks_email = must_pay && field == Field::Email && contact.email.trim().is_empty();
        let problem = lacks_email.then_some(FieldProblem::NoEmailForPayment).or(contact.new_problem(field, earlier));
        let problem = problem
            .or((field == Field::Email && contact.lacks_email(online, earlier)).then_some(FieldProblem::NoEmail));
        let problem = problem.filter(|_| *choices.progress != Progress::Editing);
        problem.map(|problem| problem.in_words())
    };
    html! {
        <>
            { ContactFields { contact, is_required, problem: &problem, edit: choices.edit, focus }.view() }
            { contact_fields::questions(choices.draft, &choices.situation, *choices.progress != Progress::Editing, choices.edit) }
            { contact_fields::allergens(menu, choices.avoids(), choices.edit) }
        </>
    }
}

/// The box that has this device keep the guest's details.
pub fn remember(checked: bool, onchange: Callback<Event>) -> Html {
    html! { <label class="tick"><input type="checkbox" {checked} {onchange} />{ t!("Remember my details on this device") }</label> }
}

pub fn warnings(all: &[String]) -> Html {
    all.iter().map(|warning| notice(Tone::Trouble, warning.clone())).collect()
}

fn step(id: &'static str, heading: &'static str, content: Html) -> Html {
    html! { <section {id} class="step stack"><h2 tabindex="-1">{ heading }</h2>{ content }</section> }
}
