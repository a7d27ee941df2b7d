//! The number of people.

use base::t;
use booking::Refusal;
use web::ui::{Stepper, Tone, choices, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::alternatives;
use super::form::{Form, choice};
use crate::state::Edit;

/// The largest party that takes one tap.
const CHIPS: u32 = 8;
/// Where the number of people stops. Each area says for itself how many it can seat.
const MOST_GUESTS: u32 = 999;

pub fn view(form: &Form<'_>) -> Html {
    let guests = form.draft.guests;
    let chips = (1..=CHIPS).map(|size| {
        let content = html! { <span aria-hidden="true">{ size.to_string() }</span> };
        choice(form.edit, guests == size, Edit::Guests(size), content)
    });
    let sizes = html! {
        <>
            { chips.collect::<Html>() }
            <Stepper label={t!("Number of people")} fewer={t!("Fewer people")} more={t!("More people")} value={guests} min=1
                max={MOST_GUESTS} on_change={form.edit.reform(Edit::Guests)} />
        </>
    };
    let trouble = match alternatives::obstacle(form) {
        _ if guests == 0 => notice(Tone::Trouble, Refusal::NoGuests.in_words()),
        Some(refusal) if alternatives::is_for_size(&refusal) => alternatives::view(form, &refusal),
        _ => Html::default(),
    };
    html! { <>{ choices(t!("People"), "party", sizes) }{ trouble }</> }
}
