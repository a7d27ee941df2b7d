//! The booking form's steps, the same with the wasm and without it.

pub(crate) mod alternatives;
pub(crate) mod area_step;
pub(crate) mod confirm_step;
pub(crate) mod date_step;
pub(crate) mod party_step;
pub mod plain;
mod plain_table;
pub(crate) mod steps;
pub(crate) mod time_step;
pub(crate) mod weather_report;

use base::t;
use base::text::people;
use booking::store::StoreError;
use booking::{Refusal, Situation, TimeSlot};
use markup::{Tone, notice, own_words, phone_link, t_html};
use restaurant::{Allergen, Area};
use wording::prelude::*;
use yew::prelude::*;

use super::{Addresses, phone_us};
use crate::state::{Draft, Edit, Progress};

/// A guest's choices and what is on offer, for one drawing of the form.
pub(crate) struct Choices<'a> {
    pub draft: &'a Draft,
    pub situation: Situation<'a>,
    /// The day's times for this party.
    pub slots: &'a [TimeSlot],
    /// Whether the book has yet to say which of them are free.
    pub is_checking: bool,
    pub is_fetching_weather: bool,
    pub has_shared_book: bool,
    pub progress: &'a Progress,
    pub addresses: &'a Addresses,
    pub edit: &'a Callback<Edit>,
    /// Takes up a suggestion. Without it, a suggestion's button sends the form.
    pub suggest: Option<&'a Callback<Edit>>,
    /// The next days on which the party could come, where they can be looked for.
    pub other_days: &'a dyn Fn() -> Html,
}

impl Choices<'_> {
    /// Says what went wrong with the store and, if it is not the guest's to put right, how else to book.
    pub fn store_notice(&self, effect: &str, error: &StoreError) -> Html {
        let restaurant = self.situation.restaurant;
        let words = format!("{effect} {}", error.in_words_at(restaurant));
        if error.is_verdict() {
            return notice(Tone::Trouble, phone_us::failed(&words, error, restaurant));
        }
        let phone = phone_link(&restaurant.phone);
        let advice = t_html!("Your choices are still here. To book by phone, call {phone}", phone);
        notice(Tone::Trouble, html! { <>{ words }{ " " }{ advice }</> })
    }

    /// A refusal, with any table called by its label.
    pub fn say(&self, refusal: &Refusal) -> String {
        refusal.in_words_at(self.situation.restaurant)
    }

    /// The name of the area that the guest has asked for.
    pub fn wanted_area(&self) -> Option<Html> {
        let own = self.situation.changing.filter(|own| own.area == self.draft.area).map(|own| own.area_name.as_str());
        match self.is_any_room() {
            true => Some(t!("Any room inside").into()),
            false => self.draft.area(&self.situation).ok().map(|area| area.name.as_str()).or(own).map(own_words),
        }
    }

    /// What the party is promised, if it would sit outside and keep a place inside.
    pub fn promise(&self) -> Option<String> {
        let Self { draft, situation, .. } = self;
        if let Some(own) = situation.changing.filter(|own| own.fallback.is_some() && draft.keeps_seats(situation)) {
            return wording::terrace::for_guest(own, situation.restaurant);
        }
        let (area, sitting) =
            (draft.area(situation).ok().filter(|_| !self.is_any_room())?, draft.sitting(situation).ok()?);
        let room = situation.room_to_fall_back_on(area, sitting).filter(|_| !draft.keeps_seats(situation))?;
        // Without a good forecast, a time is free only if the engine has found a place inside.
        let is_free = self.slots.iter().any(|slot| slot.sitting.time == sitting.time && slot.is_free());
        let is_found = is_free && !situation.verdict_in(area, sitting).is_some_and(|verdict| verdict.is_open());
        let (decide_at, zone) = (situation.decide_at(area, sitting), &situation.restaurant.hours.zone);
        (is_found || situation.has_place_in(room, sitting, draft.guests))
            .then(|| wording::terrace::promise(&area.name, &room.name, decide_at, sitting.date, zone))
    }

    /// Whether the room is left to the house.
    pub fn is_any_room(&self) -> bool {
        self.draft.any_room && self.draft.any_table(&self.situation).is_some()
    }

    /// Whether the guest has asked for this area, or picked a table there.
    pub fn is_in(&self, area: &Area) -> bool {
        self.draft.area == area.id && !self.is_any_room()
    }

    /// The allergens that the party avoids.
    pub fn avoids(&self) -> &[Allergen] {
        self.draft.avoids.as_deref().or(self.situation.changing.map(|own| own.avoids.as_slice())).unwrap_or_default()
    }

    /// Whether saving would ask the restaurant for a table, and not book one.
    pub fn makes_request(&self) -> bool {
        self.draft.is_by_request(&self.situation) && !self.draft.keeps_seats(&self.situation)
    }

    /// The name of the chosen event, which may be empty.
    pub fn event_name(&self) -> &str {
        self.draft.event(&self.situation).map_or("", |event| &event.name)
    }

    /// The chosen time, and the day that it falls on if that is the next.
    pub fn time_in_words(&self) -> Option<String> {
        let hours = &self.situation.restaurant.hours;
        let time = self.draft.time?;
        let sitting = self.draft.sitting(&self.situation).ok().or_else(|| hours.sitting_at(self.draft.date?, time));
        Some(sitting.map_or_else(|| time.shown(), |sitting| sitting.time_in_words(&hours.zone)))
    }

    /// A button that makes another choice.
    pub fn suggestion(&self, edit: Edit, words: Html) -> Html {
        let Some(suggest) = self.suggest else {
            let (name, value) = field_of(&edit);
            return html! { <button class="button" name="pick" value={format!("{name}={value}")}>{ words }</button> };
        };
        html! { <button type="button" class="button" onclick={suggest.reform(move |_| edit.clone())}>{ words }</button> }
    }
}

/// One of a group of radio buttons, drawn as a chip or a card.
pub(crate) fn choice(on_edit: &Callback<Edit>, checked: bool, edit: Edit, content: Html) -> Html {
    let (name, value) = field_of(&edit);
    // A party's chip shows only its number.
    let label = if let Edit::Guests(guests) = edit { Some(people(guests)) } else { None };
    let onchange = on_edit.reform(move |_| edit.clone());
    html! {
        <label class="choice">
            <input type="radio" aria-label={label} {name} {value} {checked} {onchange} />{ content }
        </label>
    }
}

/// A choice's name and value, as a link and a form give them.
fn field_of(edit: &Edit) -> (&'static str, String) {
    match edit {
        Edit::Guests(guests) => ("guests", guests.to_string()),
        Edit::Date(date) => ("date", date.to_string()),
        Edit::Time(time) => ("time", time.to_string()),
        Edit::Area(area) => ("area", area.clone()),
        _ => ("area", String::new()),
    }
}
