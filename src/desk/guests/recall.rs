//! Recalling a guest while their number is typed into the form.

use yew::prelude::*;

use super::{contact_line, outline, title, use_debounced};
use crate::booking::rules::desk::Form;
use crate::booking::rules::desk::guests::Guest;
use crate::booking::store::{GuestQuery, GuestStore};
use crate::desk::Desk;
use crate::ui::{Loading, use_loaded};

/// Fewer digits are too many people's.
const FEWEST_DIGITS: usize = 6;
const MOST_OFFERED: usize = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub form: Form,
    pub on_change: Callback<Form>,
}

#[component]
pub fn Recall(Props { desk, form, on_change }: &Props) -> Html {
    let phone = use_debounced(&form.entry.request.phone);
    let desk = desk.clone();
    let found = use_loaded(phone, move |phone| {
        let is_enough = phone.chars().filter(|sign| sign.is_numeric()).count() >= FEWEST_DIGITS;
        let query = is_enough.then(|| GuestQuery::Search(phone.clone()));
        async move { Some(desk.book.guests(&query?, desk.context()).await) }
    });
    let offer = |guest: &Guest| {
        let filled = form.filled_from(guest);
        let is_useful = filled != *form;
        html! {
            <li>
                <p>
                    <strong>{ title(guest) }</strong>
                    { " " }
                    <small>{ contact_line(guest) }</small>
                    { " " }
                    { outline(guest) }
                </p>
                <button type="button" class="button" aria-disabled={(!is_useful).then_some("true")}
                    onclick={on_change.reform(move |_| filled.clone())}>
                    { if is_useful { "Fill in" } else { "Filled in" } }
                    <span class="visually-hidden">{ format!(" {}", title(guest)) }</span>
                </button>
            </li>
        }
    };
    let content = match &*found {
        Loading::Done(Some(Ok(guests))) if !guests.is_empty() => {
            html! { <ul aria-label="Known guests">{ for guests.iter().take(MOST_OFFERED).map(offer) }</ul> }
        }
        Loading::Done(Some(Err(error))) => {
            html! { <p class="quiet">{ format!("This number could not be looked up. {error}") }</p> }
        }
        _ => Html::default(),
    };
    html! { <div class="recall" aria-live="polite">{ content }</div> }
}
