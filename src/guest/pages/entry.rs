//! An entry of the waitlist: what it waits for, the table that it is offered, or how it ended.

use base::t;
use base::time::{Instant, Zone};
use booking::{Booking, Status, Wait, deposit};
use markup::{Tone, fact, fact_with, notice, own_words, phone_link, t_html};
use restaurant::{Allergen, Hours, Restaurant};
use wording::minutes_in_words;
use wording::prelude::*;
use yew::prelude::*;

use super::Addresses;
use super::form::confirm_step::{Terms, small_print};
use super::receipt::{self, Standing};

/// What can be done with an entry.
pub struct Controls {
    pub questions: Html,
    /// What [`time_left`] gives, for an offer.
    pub time_left: Option<Html>,
    pub news: Html,
    pub accept: Html,
    pub leave: Html,
}

pub fn heading(entry: &Booking) -> &'static str {
    match entry.status {
        Status::Offered => t!("We have a table for you"),
        Status::Withdrawn => t!("You are off the waitlist"),
        Status::Lapsed if entry.tables.is_empty() => t!("No table came free"),
        Status::Lapsed => t!("The offer has ended"),
        _ => t!("You are on the waitlist"),
    }
}

pub fn view(
    Standing { booking: entry, restaurant, now, .. }: Standing<'_>,
    addresses: &Addresses,
    controls: Controls,
) -> Html {
    let Some(wait) = entry.entry() else { return Html::default() };
    let again =
        addresses.with_choices("book", entry.sitting.date, Some(entry.sitting.time), entry.guests, &wait.within);
    html! {
        <div class="page narrow stack receipt waitlist">
            <h1>{ heading(entry) }</h1>
            { controls.questions }
            { controls.time_left.unwrap_or_else(|| standing(entry, wait, restaurant)) }
            { controls.news }
            <section class="card stack" aria-label={t!("Summary")}>
                { summary(entry, wait, &restaurant.hours.zone) }
                if entry.status == Status::Offered {
                    if let Some(words) = wording::terrace::for_guest(entry, restaurant) { <p>{ words }</p> }
                    { offered_on(entry, restaurant, now) }
                    { small_print(restaurant, addresses) }
                    { controls.accept }
                }
            </section>
            <div class="actions">
                if entry.status.is_on_waitlist() {
                    { controls.leave }
                } else {
                    <a class="button" href={again}>{ t!("Look for a table") }</a>
                }
            </div>
            <section class="card" aria-label={t!("Your details")}>
                <dl class="facts contact">{ fact(t!("Reference"), entry.reference.to_string()) }{ receipt::contact(entry) }</dl>
            </section>
        </div>
    }
}

fn offered_on(entry: &Booking, restaurant: &Restaurant, now: Instant) -> Html {
    let asked = deposit::asked_of(entry.guests, entry.todays_deposit(restaurant), None, restaurant, now);
    let terms = Terms { start: Some(entry.sitting.span.start), changing: None, makes_them_wait: true };
    asked.map(|asked| terms.view(&asked, restaurant, now)).unwrap_or_default()
}

/// The words on the button that leaves the waitlist, and what leaving does.
pub fn leaving(entry: &Booking) -> (&'static str, &'static str) {
    match entry.status {
        Status::Offered => {
            (t!("No, thank you"), t!("The table will go to the next party, and you will be off the list."))
        }
        _ => (t!("Leave the waitlist"), t!("You will lose your place, and we will offer you no table.")),
    }
}

/// Until when an offer stands.
pub fn time_left(ends: Instant, hours: &Hours, now: Instant) -> Html {
    let (date, time) = hours.zone.local(ends);
    let held = match date == hours.today(now) {
        true => t!("It is held until {time}, and then goes to the next party.", time),
        false => t!(
            "It is held until {time} on {weekday}, and then goes to the next party.",
            time,
            weekday = date.weekday_name()
        ),
    };
    html! {
        <p class="time-left">
            <span>{ held }{ " " }{ t!("Any other booking of yours stands until you cancel it.") }</span>{ " " }
            { timer(ends, now) }
        </p>
    }
}

/// The time that is left until a moment. Only the wasm keeps it running.
pub fn timer(ends: Instant, now: Instant) -> Html {
    let duration = match (ends.0 - now.0).max(0) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => minutes_in_words(seconds / 60),
    };
    html! { <strong class="needs-wasm" role="timer" aria-label={t!("Time left")}>{ t!("{duration} left", duration) }</strong> }
}

fn standing(entry: &Booking, wait: &Wait, Restaurant { online, phone, .. }: &Restaurant) -> Html {
    let duration = minutes_in_words(online.offer_minutes().into());
    let words = match wait.is_emailed {
        _ if entry.status != Status::Waitlisted => {
            t_html!(
                "The waitlist holds no table for you. If you have booked one, that booking stands. We can help on {phone}.",
                phone = phone_link(phone)
            )
        }
        true => t!(
            "This is not a booking yet. If a table comes free, we will email {email}, and this page will show it. You \
             will have {duration} to accept.",
            email = entry.contact.email,
            duration
        )
        .into(),
        false => t!(
            "This is not a booking yet. If a table comes free, this page will show it. We cannot email you, so please \
             keep it open. You will have {duration} to accept.",
            duration
        )
        .into(),
    };
    notice(Tone::Info, words)
}

fn summary(entry: &Booking, wait: &Wait, zone: &Zone) -> Html {
    let time = if entry.tables.is_empty() { wait.times_in_words() } else { entry.sitting.time_in_words(zone) };
    html! {
        <dl class="facts">
            if entry.event.is_some() { { fact_with(t!("Event"), own_words(&entry.event_name)) } }
            { fact(t!("Date"), entry.sitting.date.full()) }
            { fact(t!("Time"), time) }
            { fact(t!("People"), entry.guests.to_string()) }
            { fact_with(t!("Area"), if entry.area.is_empty() { entry.area_in_words().into() } else { own_words(&entry.area_name) }) }
            if !entry.avoids.is_empty() { { fact(t!("Avoiding"), Allergen::list(&entry.avoids)) } }
        </dl>
    }
}
