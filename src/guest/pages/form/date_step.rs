//! The date: a chip for each day of the coming week, and a way to those beyond it.

use base::t;
use base::time::Date;
use booking::Refusal;
use markup::{Tone, choices, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::{Choices, choice};
use crate::state::{Edit, Progress};

/// Today, and the week after it.
pub const CHIPS: usize = 8;

/// The chosen date, if it lies beyond the chips.
pub fn later_choice(form: &Choices<'_>) -> Option<Date> {
    form.draft.date.filter(|&date| form.situation.dates().nth(CHIPS).is_some_and(|beyond| date >= beyond))
}

/// The chips, with one more for a later day that is chosen. `later` is shown if there are such days.
pub fn chips(form: &Choices<'_>, later: Html) -> Html {
    let is_for_an_event = |&date: &Date| date > form.situation.last_date() && form.situation.check_date(date).is_ok();
    let dates =
        form.situation.dates().take(CHIPS).chain(later_choice(form).or(form.draft.date.filter(is_for_an_event)));
    html! {
        <>
            { choices(t!("Date"), "dates", dates.map(|date| chip(form, date)).collect()) }
            if form.situation.dates().nth(CHIPS).is_some() { { later } }
        </>
    }
}

/// The way of choosing, and what is wrong with the choice.
pub fn view(form: &Choices<'_>, dates: Html) -> Html {
    let Choices { draft, situation, .. } = form;
    let trouble = match draft.date.map(|date| situation.check_date(date)) {
        Some(Err(refusal)) => notice(Tone::Trouble, html! { <>{ refusal.in_words() }{ (form.other_days)() }</> }),
        None if *form.progress != Progress::Editing => notice(Tone::Trouble, Refusal::NoDate.in_words()),
        _ => Html::default(),
    };
    html! { <>{ dates }{ trouble }</> }
}

fn chip(form: &Choices<'_>, date: Date) -> Html {
    let day = match date.days_since_1970() - form.situation.today().days_since_1970() {
        -1 => t!("Tonight"),
        0 => t!("Today"),
        1 => t!("Tomorrow"),
        _ => &date.weekday_name(),
    };
    let (state, class) = match form.situation.sittings(date).next() {
        Some(_) => (date.short(), None),
        None if form.situation.restaurant.coming_events(form.situation.now).any(|event| event.sitting.date == date) => {
            (date.short(), None)
        }
        None if form.situation.restaurant.hours.sittings(date).next().is_some() => {
            (t!(context = "a day to book", "Too late").into(), Some("off"))
        }
        None => (t!("{date}, closed", date = date.short()), Some("off")),
    };
    let content = html! { <><strong {class}>{ day.to_owned() }</strong>{ " " }<small>{ state }</small></> };
    choice(form.edit, form.draft.date == Some(date), Edit::Date(date), content)
}
