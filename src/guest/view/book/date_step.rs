//! The date: a chip for each day of the coming week, and a calendar for those beyond it.

use base::t;
use base::time::Date;
use booking::Refusal;
use web::ui::{Icon, Tone, choices, notice};
use wording::prelude::*;
use yew::prelude::*;

use super::folds::Fold;
use super::form::{Form, choice};
use crate::state::{Edit, Progress};

/// Today, and the week after it.
const CHIPS: usize = 8;

pub fn view(form: &Form<'_>) -> Html {
    let Form { draft, situation, .. } = form;
    let beyond_chips = situation.dates().nth(CHIPS);
    let is_later = draft.date.zip(beyond_chips).is_some_and(|(date, beyond)| date >= beyond);
    let dates = if is_later || form.folds.is_open(Fold::Calendar) {
        form.awaiting(|views| (views.calendar)(form))
    } else {
        let chips = situation.dates().take(CHIPS).map(|date| chip(form, date));
        html! {
            <>
                { choices(t!("Date"), "dates", chips.collect()) }
                if beyond_chips.is_some() {
                    <button type="button" class="button" onclick={form.fold.reform(|_| (Fold::Calendar, true))}>
                        { Icon::CALENDAR.view() }{ t!("A later day") }
                    </button>
                }
            </>
        }
    };
    let trouble = match draft.date.map(|date| situation.check_date(date)) {
        Some(Err(refusal)) => notice(
            Tone::Trouble,
            html! { <>{ refusal.in_words() }{ form.once_here(|views| (views.other_days)(form)) }</> },
        ),
        None if *form.progress != Progress::Editing => notice(Tone::Trouble, Refusal::NoDate.in_words()),
        _ => Html::default(),
    };
    html! { <>{ dates }{ trouble }</> }
}

fn chip(form: &Form<'_>, date: Date) -> Html {
    let day = match date.days_since_1970() - form.situation.today().days_since_1970() {
        -1 => t!("Tonight"),
        0 => t!("Today"),
        1 => t!("Tomorrow"),
        _ => &date.weekday_name(),
    };
    let (state, class) = match form.situation.sittings(date).next() {
        Some(_) => (date.short(), None),
        None if form.situation.restaurant.hours.sittings(date).next().is_some() => {
            (t!(context = "a day to book", "Too late").into(), Some("off"))
        }
        None => (t!("{date}, closed", date = date.short()), Some("off")),
    };
    let content = html! { <><strong {class}>{ day.to_owned() }</strong>{ " " }<small>{ state }</small></> };
    choice(form.edit, form.draft.date == Some(date), Edit::Date(date), content)
}
