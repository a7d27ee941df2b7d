//! The number of people.

use base::t;
use booking::Refusal;
use markup::{Tone, choices, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::{Choices, alternatives, choice};
use crate::state::Edit;

/// The largest party that takes one tap.
pub const CHIPS: u32 = 8;
/// Where the number of people stops. Each area says for itself how many it can seat.
pub const MOST_GUESTS: u32 = 999;

/// `more` is the way to a larger party.
pub fn view(form: &Choices<'_>, more: Html) -> Html {
    let guests = form.draft.guests;
    let sizes = html! { <>{ (1..=CHIPS).map(|size| chip(form, size)).collect::<Html>() }{ more }</> };
    let trouble = match alternatives::obstacle(form) {
        _ if guests == 0 => notice(Tone::Trouble, Refusal::NoGuests.in_words()),
        Some(refusal) if alternatives::is_for_size(&refusal) => alternatives::view(form, &refusal),
        _ => Html::default(),
    };
    html! { <>{ choices(t!("People"), "party", sizes) }{ trouble }</> }
}

pub fn chip(form: &Choices<'_>, size: u32) -> Html {
    let content = html! { <span aria-hidden="true">{ size.to_string() }</span> };
    choice(form.edit, form.draft.guests == size, Edit::Guests(size), content)
}
