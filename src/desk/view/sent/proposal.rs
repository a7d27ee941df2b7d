//! A link that waits for the host's answer.

use base::t;
use booking::host::Proposal;
use booking::{Intent, Part, SentLink, Status};
use restaurant::Restaurant;
use web::ui::{Tone, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::answer::Answer;
use crate::view::details::facts;

pub fn view(proposal: &Proposal, link: &SentLink, restaurant: &Restaurant, on_answer: &Callback<Answer>) -> Html {
    let Proposal { before, booking, refusal, warnings } = proposal;
    let zone = &restaurant.hours.zone;
    let is_cancellation = link.intent != Intent::Book;
    let is_request = restaurant.area(&booking.area).is_some_and(|area| area.by_request);
    let earlier = before.as_ref().filter(|before| before.status != Status::Requested);
    let name = &booking.contact.name;
    let (heading, state) = match earlier {
        None if is_cancellation && before.is_none() => (
            t!("Cancellation from {name}", name),
            t!("The book does not have this booking. Recording it keeps an earlier link from adding it."),
        ),
        _ if is_cancellation => {
            (t!("Cancellation from {name}", name), t!("The book does not have this cancellation yet."))
        }
        Some(_) => (t!("Change from {name}", name), t!("The book does not have this change yet.")),
        None if is_request => (t!("Request from {name}", name), t!("No table is held until you accept it.")),
        None => (
            t!("Booking from {name}", name),
            t!("It is not in the book yet. Its table and prices here are from this book."),
        ),
    };
    let changes = earlier.filter(|_| !is_cancellation).map(|before| {
        let parts = proposal.changes().into_iter().filter(|&part| part != Part::Status);
        let lines: Vec<_> =
            parts.map(|part| t!("It changes {detail}.", detail = part.in_words(booking, zone))).collect();
        let lines = if lines.is_empty() { vec![t!("It changes no detail.").to_owned()] } else { lines };
        html! {
            <div>
                <p class="quiet">{ t!("The book has {seating}.", seating = before.seating_in_words(zone)) }</p>
                { list(&lines) }
            </div>
        }
    });
    let accept = if is_cancellation { t!("Record the cancellation") } else { t!("Accept") };
    let warnings: Vec<_> = warnings.iter().map(|warning| warning.in_words_at(restaurant)).collect();
    let decline = Answer::Decline(refusal.clone());
    html! {
        <>
            <h1>{ heading }</h1>
            <p>{ state }</p>
            if let Some(changes) = changes {
                { changes }
            }
            if let Some(refusal) = refusal {
                { notice(Tone::Trouble, t!("It cannot be accepted. {cause}", cause = refusal.in_words_at(restaurant))) }
            }
            if !warnings.is_empty() {
                { notice(Tone::Trouble, list(&warnings)) }
            }
            <section class="card" aria-label={t!("Summary")}>{ facts(booking, "", "", zone) }</section>
            <div class="actions">
                if refusal.is_none() {
                    <button class="button primary" onclick={on_answer.reform(|_| Answer::Accept)}>{ accept }</button>
                }
                if !is_cancellation {
                    <button class="button" onclick={on_answer.reform(move |_| decline.clone())}>
                        { t!("Decline") }
                    </button>
                }
                <a class="button" href={format!("#/host?date={}", booking.sitting.date)}>{ t!("See that day") }</a>
            </div>
        </>
    }
}

fn list(lines: &[String]) -> Html {
    html! { <ul class="problems">{ for lines.iter().map(|line| html! { <li>{ line }</li> }) }</ul> }
}
