//! The booking form with no wasm: the party, the date, the time, the area and the guest's details.
//!
//! `state::PlainFields` reads what it sends. `static/scripts/boot/4-plain-form.js` has its choices drawn again when
//! one changes, and hands it over to the wasm.

use base::t;
use base::time::Date;
use booking::store::StoreError;
use booking::{Order, Situation, TimeSlot};
use markup::{Icon, choices, phone_link, t_html};
use restaurant::{Hours, Menu, Opening};
use yew::prelude::*;

use super::steps::{self, Steps};
use super::{Choices, confirm_step, date_step, party_step, plain_table, time_step};
use crate::pages::summary::Summary;
use crate::pages::{Addresses, Reach};
use crate::state::{PlainFields, Progress};

/// What is known of the chosen day.
#[derive(Clone, Copy)]
pub enum Day<'a> {
    /// Nothing, not even which day it is: the page is published now and read later.
    Unknown,
    /// Its times, though not which of them are free.
    Unchecked(&'a [TimeSlot]),
    /// Its times, and which are free.
    Checked(&'a [TimeSlot]),
}

/// What the plain form is drawn from.
pub struct PlainForm<'a> {
    /// What the guest has chosen and typed.
    pub fields: &'a PlainFields,
    /// The restaurant, the time, the weather and what is taken.
    pub situation: Situation<'a>,
    /// What is known of the chosen day.
    pub day: Day<'a>,
    /// What came of pressing Confirm.
    pub progress: &'a Progress,
    /// Where its links lead.
    pub addresses: &'a Addresses,
}

/// Where the form is sent, and under what key.
pub struct Sending<'a> {
    /// The address. Without one, Confirm waits for the wasm.
    pub action: Option<String>,
    /// What makes one booking of a form that is sent twice.
    pub key: &'a str,
    /// Why it is not known which tables are free.
    pub store_trouble: Option<&'a StoreError>,
}

impl PlainForm<'_> {
    /// The whole form.
    pub fn view(&self, menu: &Menu, Sending { action, key, store_trouble }: Sending<'_>) -> Html {
        self.with_choices(|form| {
            let notices = html! {
                <>
                    if let Some(trouble) = confirm_step::trouble(form, &self.no_order()) {
                        <div id="refusal" tabindex="-1" autofocus=true>{ trouble }</div>
                    }
                    { steps::warnings(&self.fields.warnings) }
                    if let Some(href) = action.clone().filter(|_| matches!(self.day, Day::Unknown)) {
                        <noscript><a class="button primary" {href} target="_top">{ t!("Show free times") }</a></noscript>
                    }
                    if let Some(error) = store_trouble {
                        { form.store_notice(t!("We cannot see which tables are free."), error) }
                    }
                </>
            };
            let food = match menu.categories.is_empty() {
                true => html! { <p class="quiet">{ t!("You can order at the table.") }</p> },
                false => html! {
                    <span class="button fold" aria-hidden="true">
                        { t!(context = "a button, for food", "Order ahead") }{ Icon::FORWARD.view() }
                    </span>
                },
            };
            let details = html! {
                <>
                    { steps::details(form, menu, Callback::noop()) }
                    <div class="needs-wasm unseen">{ steps::remember(false, Callback::noop()) }</div>
                </>
            };
            let (heading, when, table) = (t!("Book a table").into(), self.when(form), plain_table::view(form));
            html! {
                <form class="page book plain" method="post" {action} novalidate=true>
                    // Enter in a field presses a form's first button. This one does nothing.
                    <button hidden=true disabled=true />
                    <input type="hidden" name="key" value={key.to_owned()} />
                    { Steps { heading, notices, when, table, food, details }.view() }
                    { self.summary(form) }
                </form>
            }
        })
    }

    /// The parts that follow from the choices, and so hold nothing that is typed.
    pub fn choices(&self) -> Html {
        self.with_choices(|form| html! { <>{ self.when(form) }{ plain_table::view(form) }{ self.summary(form) }</> })
    }

    fn with_choices(&self, draw: impl FnOnce(&Choices<'_>) -> Html) -> Html {
        let is_served = self.addresses.reach == Reach::Service;
        draw(&Choices {
            draft: &self.fields.draft,
            situation: self.situation,
            slots: if let Day::Unchecked(slots) | Day::Checked(slots) = self.day { slots } else { &[] },
            is_checking: !matches!(self.day, Day::Checked(_)),
            is_fetching_weather: !is_served,
            has_shared_book: is_served || self.situation.restaurant.service_url.is_some(),
            progress: self.progress,
            addresses: self.addresses,
            edit: &Callback::noop(),
            suggest: None,
            other_days: &|| {
                let phone = phone_link(&self.situation.restaurant.phone);
                html! { <p class="other-days">{ t_html!("Or try another day, or phone {phone}.", phone) }</p> }
            },
        })
    }

    fn no_order(&self) -> Order {
        Order { lines: Vec::new(), pricing: self.situation.restaurant.pricing.clone() }
    }

    fn when(&self, form: &Choices<'_>) -> Html {
        // A choice that no chip shows is still sent, so that it is explained and never swapped for another.
        let given = self
            .fields
            .link
            .iter()
            .map(|(name, value)| html! { <input type="hidden" name={name.clone()} value={value.clone()} /> });
        let guests = form.draft.guests;
        let more = html! {
            <>
                if guests > party_step::CHIPS { { party_step::chip(form, guests) } }
                <input class="stepper" name="more" type="number" min="1" max={party_step::MOST_GUESTS.to_string()}
                    aria-label={t!("Number of people")} placeholder={format!("{}+", party_step::CHIPS + 1)} />
            </>
        };
        let party = html! { <>{ given.collect::<Html>() }{ party_step::view(form, more) }</> };
        if let Day::Unknown = self.day {
            let (dates, times) =
                placeholders(&self.situation.restaurant.hours, self.situation.dates().nth(date_step::CHIPS).is_some());
            return steps::when(party, dates, times);
        }
        let later = html! {
            <label class="later-day">
                { t!("A later day") }
                <input type="date" name="day" min={self.situation.today().to_string()} max={self.situation.last_date().to_string()} />
            </label>
        };
        let date = html! {
            <>
                { date_step::view(form, date_step::chips(form, later)) }
                <button class="button show-times">{ t!("Show free times") }</button>
            </>
        };
        steps::when(party, date, time_step::view(form))
    }

    fn summary(&self, form: &Choices<'_>) -> Html {
        let Choices { draft, situation, .. } = form;
        let summary = Summary {
            event: form.event_name(),
            date: draft.date,
            time: form.time_in_words(),
            area: form.wanted_area(),
            tables: situation.restaurant.table_names(&draft.tables),
            is_left_to_the_house: draft.any_table(situation).is_some(),
            avoids: &[],
            guests: draft.guests,
            order: &self.no_order(),
            has_diners: false,
        };
        // With no script the lines cannot follow a choice, so the style sheet puts this in place of any that is outdated.
        let lines =
            html! { <>{ summary.view() }<p class="as-chosen">{ t!("This books what you have chosen above.") }</p></> };
        let button = html! {
            <button class="button primary" name="confirm" value="yes" data-busy={t!("Saving…")}>{ confirm_step::action(form) }</button>
        };
        let amount = draft.deposit(situation).map(|asked| asked.amount.0.to_string());
        let shown = html! { if let Some(value) = amount { <input type="hidden" name="amount" {value} /> } };
        confirm_step::view(form, lines, shown, button)
    }
}

/// Empty chips that keep the room of the dates, and of the times of the week's longest day.
fn placeholders(hours: &Hours, has_later_days: bool) -> (Html, Html) {
    let chips = |count: usize| (0..count).map(|_| html! { <span class="choice pending" /> }).collect::<Html>();
    let dates = html! {
        <>
            { choices(t!("Date"), "dates", chips(date_step::CHIPS)) }
            if has_later_days { <span class="later-day" /> }
        </>
    };
    let longest = (0..7).map(Date::on_weekday).max_by_key(|&date| hours.sittings(date).count());
    let shifts = longest.iter().flat_map(|&date| hours.openings(date).iter().map(move |opening| (date, opening)));
    let shift = |(date, &Opening { shift, .. }): (Date, &Opening)| {
        let own = &hours.shifts[shift];
        let starts = hours.sittings(date).filter(|sitting| hours.shift_at(date, sitting.time) == Some(own));
        time_step::shift(Some(own.name.clone()), chips(starts.count()))
    };
    (dates, time_step::times(true, shifts.map(shift).collect()))
}
