//! The day's times by shift, each free or full for this party, and what to do when the wanted one is full.

use base::language::said;
use base::t;
use booking::{Refusal, TimeSlot};
use markup::t_html;
use markup::{Icon, Tone, notice, own_words, phone_link};
use restaurant::Sitting;
use wording::prelude::*;
use yew::prelude::*;

use super::{Choices, alternatives, choice};
use crate::pages::{events, phone_us};
use crate::state::{Edit, Progress};

pub fn view(form: &Choices<'_>) -> Html {
    let Choices { draft, situation, slots, .. } = form;
    if draft.date.is_none_or(|date| situation.check_date(date).is_err()) {
        return Html::default();
    }
    let is_coming = |slot: &&TimeSlot| !matches!(slot.room, Err(Refusal::TimePassed(_) | Refusal::ShortNotice { .. }));
    // On a day that is open only for an event, the usual times are not worth showing.
    let is_open = |slot: &&TimeSlot| !matches!(slot.room, Err(Refusal::TooFarAhead { .. }));
    let coming: Vec<_> = slots.iter().filter(is_coming).filter(is_open).collect();
    let shift_of = |slot: &TimeSlot| situation.restaurant.hours.shift_at(slot.sitting.date, slot.sitting.time);
    let shifts = coming.chunk_by(|one, next| shift_of(one) == shift_of(next)).map(|slots| {
        let name = slots.first().and_then(|first| shift_of(first)).map(|shift| shift.name.clone());
        shift(name, slots.iter().map(|slot| chip(form, slot)).collect())
    });
    html! {
        <>
            if !coming.is_empty() { { times(form.is_checking, shifts.collect()) } }
            { advice(form, &coming) }
            { days_events(form) }
        </>
    }
}

/// The day's events, each with the way to choose it. A form that changes a booking shows only its own.
fn days_events(form: &Choices<'_>) -> Html {
    let Choices { draft, situation, addresses, .. } = form;
    let chosen = draft.event(situation);
    let card = |event| {
        let is_known = form.has_shared_book && !form.is_checking;
        let seats = if is_known { events::seats_left(situation, event) } else { Html::default() };
        let action = match chosen == Some(event) {
            true => html! { <strong>{ Icon::TICK.view() }{ t!(context = "an event", "Chosen") }</strong> },
            false => events::book_link(event, addresses, "button"),
        };
        events::card(event, situation.restaurant, addresses, seats, action)
    };
    let days = situation.restaurant.coming_events(situation.now).filter(|event| Some(event.sitting.date) == draft.date);
    let cards: Vec<_> = days.filter(|&event| situation.changing.is_none() || chosen == Some(event)).map(card).collect();
    html! { if !cards.is_empty() { <ul class="events" aria-label={t!("Events")}>{ for cards }</ul> } }
}

/// The group that holds the shifts.
pub fn times(is_checking: bool, shifts: Html) -> Html {
    html! {
        <fieldset class="times" aria-busy={is_checking.then_some("true")}>
            <legend>
                { t!("Time") }
                <span class="quiet">if is_checking { { " · " }{ t!(context = "times", "checking which are free…") } }</span>
            </legend>
            { shifts }
        </fieldset>
    }
}

/// One shift's chips, under its name if it has one.
pub fn shift(name: Option<String>, chips: Html) -> Html {
    let name = name.filter(|name| !name.is_empty());
    html! {
        <div class="shift" role={name.is_some().then_some("group")} aria-label={name.as_deref().map(said)}>
            if let Some(name) = name {
                <p aria-hidden="true">{ own_words(&name) }</p>
            }
            <div>{ chips }</div>
        </div>
    }
}

fn chip(form: &Choices<'_>, slot: &TimeSlot) -> Html {
    let Sitting { date, time, .. } = slot.sitting;
    let is_chosen = form.draft.time == Some(time);
    let state = match &slot.room {
        Ok(true) => None,
        _ if is_chosen && form.draft.keeps_seats(&form.situation) => None,
        Err(Refusal::Weather { .. }) if form.is_fetching_weather => Some("…"),
        Err(Refusal::NoGuests) => None,
        _ if is_chosen && has_picked_seats(form) => None,
        _ if slot.is_full() => Some(t!(context = "a time to book", "Full")),
        Err(booking::Refusal::NoShelter(_)) => Some(t!(context = "a time to book", "Full")),
        Err(refusal) if alternatives::is_for_size(refusal) => Some(t!(context = "a time to book", "By phone")),
        _ => Some(t!(context = "a time to book", "Not open")),
    };
    let day = slot.sitting.calendar_date(&form.situation.restaurant.hours.zone);
    let next_day = (day != date).then(|| day.short_weekday());
    let content = html! {
        <>
            <span class={state.is_some().then_some("off")}>{ time.shown() }</span>
            if let Some(note) = state.map(String::from).or(next_day) {
                { " " }<small>{ note }</small>
            }
        </>
    };
    choice(form.edit, is_chosen, Edit::Time(time), content)
}

fn advice(form: &Choices<'_>, coming: &[&TimeSlot]) -> Html {
    let Choices { draft, situation, slots, .. } = form;
    let restaurant = situation.restaurant;
    let is_too_soon = slots.iter().any(|slot| matches!(slot.room, Err(Refusal::ShortNotice { .. })));
    let is_full = |slot: &TimeSlot| slot.is_full() && !draft.keeps_seats(situation) && !has_picked_seats(form);
    let has_events = restaurant.coming_events(situation.now).any(|event| Some(event.sitting.date) == draft.date);
    let count = draft.guests;
    let phone = phone_link(&restaurant.phone);
    match draft.sitting(situation) {
        Ok(wanted) if coming.iter().any(|slot| slot.sitting.time == wanted.time && is_full(slot)) => {
            let words = t!(
                "We have no table for {count} person at {time}." | "We have no table for {count} people at {time}.",
                count,
                time = wanted.time
            );
            no_room(form, words, Some(wanted))
        }
        Ok(_) => Html::default(),
        Err(Refusal::NoTime) if coming.is_empty() && has_events => Html::default(),
        Err(refusal) if refusal != Refusal::NoTime => notice(Tone::Trouble, phone_us::refused(&refusal, restaurant)),
        Err(_) if coming.is_empty() => {
            let words = match is_too_soon {
                true => t_html!(
                    "It is too late to book that day online. To ask for a table, please phone us on {phone}.",
                    phone
                ),
                false => t!("That day has no sitting left for your party.").into(),
            };
            notice(Tone::Trouble, html! { <>{ words }{ (form.other_days)() }</> })
        }
        Err(_) if coming.iter().all(|slot| is_full(slot)) => {
            let words = t!(
                "We have no table for {count} person that day." | "We have no table for {count} people that day.",
                count
            );
            no_room(form, words, None)
        }
        Err(refusal) if *form.progress != Progress::Editing => notice(Tone::Trouble, refusal.in_words()),
        Err(_) if is_too_soon => {
            html! { <p class="quiet">{ t_html!("For a table sooner than these, phone {phone}.", phone) }</p> }
        }
        Err(_) => Html::default(),
    }
}

/// The house offers no shared table by itself, so a time may be full and yet have seats for a party that picks one.
fn has_picked_seats(Choices { draft, situation, .. }: &Choices<'_>) -> bool {
    !draft.tables.is_empty() && draft.seating(situation).is_ok_and(|seating| seating.check(&draft.tables).is_ok())
}

fn no_room(form: &Choices<'_>, words: String, wanted: Option<Sitting>) -> Html {
    let times = wanted.map(|wanted| TimeSlot::nearest_free(form.slots, wanted));
    let times = times.unwrap_or_default();
    let lead = html! { if !times.is_empty() { { " " }{ t!("The nearest free times are:") } } };
    let buttons = times.into_iter().map(|time| form.suggestion(Edit::Time(time), time.shown().into()));
    let content = html! {
        <>
            { words }{ lead }
            <div class="actions">{ for buttons }</div>
            <div class="actions">{ alternatives::shared_tables(form) }{ alternatives::other_areas(form) }</div>
            { (form.other_days)() }
            { alternatives::waitlist(form) }
        </>
    };
    notice(Tone::Info, content)
}
