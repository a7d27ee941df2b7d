//! A month of dates to choose from, with closed days marked.

use base::language::first_weekday;
use base::t;
use base::time::Date;
use restaurant::Venue;
use web::platform::page;
use web::ui::{Icon, Shared, setter};
use yew::prelude::*;

use super::form::Form;
use crate::pages::form::choice;
use crate::state::Edit;

pub fn view(form: &Form<'_>) -> Html {
    let situation = &form.situation;
    let first = situation.dates().next().unwrap_or(situation.today());
    html! {
        <Calendar venue={form.venue} {first} last={situation.last_date()} chosen={form.draft.date} edit={form.edit} />
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    venue: Shared<Venue>,
    /// The first date that can be chosen.
    first: Date,
    last: Date,
    chosen: Option<Date>,
    edit: Callback<Edit>,
}

#[component]
fn Calendar(&Props { ref venue, first, last, chosen, ref edit }: &Props) -> Html {
    let month_of = move |date: Option<Date>| date.unwrap_or(first).clamp(first, last).first_of_month();
    let month = use_state_eq(|| month_of(chosen));
    let turn_to = setter(&month);
    use_effect_with(chosen, {
        let turn_to = turn_to.clone();
        move |&chosen| turn_to.emit(month_of(chosen))
    });
    // It takes the place of the button that was pressed.
    use_effect_with((), |()| page::focus_if_lost("#date"));

    let end = month.last_of_month();
    let week_starts = first_weekday();
    let weekday = |column| html! { <span>{ Date::on_weekday((week_starts + column) % 7).short_weekday() }</span> };
    let first_column = (month.weekday() + 7 - week_starts) % 7 + 1;
    let turn = |label: &'static str, icon: Icon, to: Date| {
        let to = Some(to).filter(|to| (first..=last).contains(to));
        let onclick = turn_to.filter_reform(move |_| to.map(Date::first_of_month));
        html! {
            <button type="button" class="button round" aria-label={label} aria-disabled={to.is_none().then_some("true")}
                onclick={move |event| { onclick.emit(event); }}>{ icon.view() }</button>
        }
    };
    let has_event = |date: Date| venue.restaurant.events.iter().any(|event| event.sitting.date == date);
    let is_closed = |date: Date| venue.restaurant.hours.sittings(date).next().is_none() && !has_event(date);
    let day = |date: Date| {
        if !(first..=last).contains(&date) {
            return html! { <span class="out-of-reach" aria-hidden="true">{ date.day().to_string() }</span> };
        }
        let closed = is_closed(date);
        let content = html! {
            <>
                <span class={closed.then_some("off")} aria-hidden="true">{ date.day().to_string() }</span>
                <span class="visually-hidden">{ date.long() }{ " " }</span>
                if closed {
                    <small>{ t!(context = "under a day's number, with room for six letters", "closed") }</small>
                }
            </>
        };
        choice(edit, chosen == Some(date), Edit::Date(date), content)
    };
    html! {
        <fieldset class="calendar">
            <legend>{ t!("Date") }</legend>
            <div class="month">
                { turn(t!("Earlier month"), Icon::BACK, month.plus_days(-1)) }
                <strong role="status">{ month.month_and_year() }</strong>
                { turn(t!("Later month"), Icon::FORWARD, end.plus_days(1)) }
            </div>
            <div class="weekdays" aria-hidden="true">
                { for (0..7).map(weekday) }
            </div>
            <div class="days" style={format!("--first:{first_column}")}>
                { for (0..end.day()).map(|days| day(month.plus_days(days))) }
            </div>
        </fieldset>
    }
}
