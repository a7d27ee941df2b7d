//! An entry of the waitlist: what it waits for, the table that it is offered, or how it ended.

use base::t;
use base::time::{Instant, Zone};
use booking::{Booking, Field, Status, Wait};
use gloo::timers::callback::Interval;
use restaurant::{Allergen, Restaurant, Venue};
use web::platform::clock;
use web::store::Book;
use web::t_html;
use web::ui::{Shared, Tone, fact, fact_with, notice, own_words, phone_link, use_title};
use wording::minutes_in_words;
use wording::prelude::*;
use yew::prelude::*;

use super::address;
use super::reply_button::{AcceptButton, LeaveButton};
use crate::view::book::{deposit_due, small_print};
use crate::view::later_edits::UnsavedEdits;
use crate::view::my_bookings::StoredBooking;
use crate::view::receipt::Props;

#[component]
pub fn EntryPage(Props { kept, venue, trouble }: &Props) -> Html {
    let StoredBooking { booking: entry, book, stale } = kept;
    let restaurant = &venue.restaurant;
    let heading = match entry.status {
        Status::Offered => t!("We have a table for you"),
        Status::Withdrawn => t!("You are off the waitlist"),
        Status::Lapsed if entry.tables.is_empty() => t!("No table came free"),
        Status::Lapsed => t!("The offer has ended"),
        _ => t!("You are on the waitlist"),
    };
    use_title(Some(heading.into()));
    let Some(wait) = entry.entry() else { return Html::default() };
    let out_of_date = stale.as_ref().map(|stale| &stale.cause).or(trouble.as_ref());
    let again = address("book", entry.sitting.date, Some(entry.sitting.time), entry.guests, &wait.within);
    html! {
        <div class="page narrow stack receipt waitlist">
            <h1>{ heading }</h1>
            <UnsavedEdits booking={entry} {venue} />
            { standing(entry, wait, venue) }
            if let Some(cause) = out_of_date {
                { notice(Tone::Info, format!("{} {cause}", t!("This is how it stood when we last heard."), cause = cause.in_words())) }
            }
            <section class="card stack" aria-label={t!("Summary")}>
                { summary(entry, wait, &restaurant.hours.zone) }
                if let (Status::Offered, Book::Shared(book)) = (entry.status, book) {
                    { deposit_due(entry.guests, None, restaurant, clock::now()) }
                    { small_print(&restaurant.terms) }
                    <AcceptButton {entry} book={book.clone()} />
                }
            </section>
            <div class="actions">
                if let (true, Book::Shared(book)) = (entry.status.is_on_waitlist(), book) {
                    <LeaveButton {entry} book={book.clone()} />
                } else {
                    <a class="button" href={again}>{ t!("Look for a table") }</a>
                }
            </div>
            <section class="card" aria-label={t!("Your details")}><dl class="facts contact">{ details(entry) }</dl></section>
        </div>
    }
}

fn standing(entry: &Booking, wait: &Wait, venue: &Shared<Venue>) -> Html {
    let Restaurant { online, phone, .. } = &venue.restaurant;
    let duration = minutes_in_words(online.offer_minutes().into());
    let words = match entry.offer_ends() {
        Some(ends) => return html! { <TimeLeft {ends} {venue} /> },
        None if entry.status != Status::Waitlisted => {
            return notice(
                Tone::Info,
                t_html!("No table is held for you. We can help on {phone}.", phone = phone_link(phone)),
            );
        }
        None if wait.is_emailed => t!(
            "This is not a booking yet. If a table comes free, we will email {email}, and this page will show it. You \
             will have {duration} to accept.",
            email = entry.contact.email,
            duration
        ),
        None => t!(
            "This is not a booking yet. If a table comes free, this page will show it. We cannot email you, so please \
             keep it open. You will have {duration} to accept.",
            duration
        ),
    };
    notice(Tone::Info, words)
}

fn summary(entry: &Booking, wait: &Wait, zone: &Zone) -> Html {
    let time = if entry.tables.is_empty() { wait.times_in_words() } else { entry.sitting.time_in_words(zone) };
    html! {
        <dl class="facts">
            { fact(t!("Date"), entry.sitting.date.full()) }
            { fact(t!("Time"), time) }
            { fact(t!("People"), entry.guests.to_string()) }
            { fact_with(t!("Area"), if entry.area.is_empty() { entry.area_in_words().into() } else { own_words(&entry.area_name) }) }
            if !entry.avoids.is_empty() { { fact(t!("Avoiding"), Allergen::list(&entry.avoids)) } }
        </dl>
    }
}

fn details(entry: &Booking) -> Html {
    let filled = Field::ALL.into_iter().filter(|&field| !entry.contact.get(field).is_empty());
    let details = filled.map(|field| fact(field.label(), entry.contact.get(field).into()));
    std::iter::once(fact(t!("Reference"), entry.reference.to_string())).chain(details).collect()
}

#[derive(Properties, PartialEq)]
struct TimeLeftProps {
    ends: Instant,
    venue: Shared<Venue>,
}

/// A component of its own, so that each second redraws nothing else.
#[component]
fn TimeLeft(TimeLeftProps { ends, venue }: &TimeLeftProps) -> Html {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let timer = Interval::new(1000, move || redraw.force_update());
        move || drop(timer)
    });
    let hours = &venue.restaurant.hours;
    let now = clock::now();
    let (date, time) = hours.zone.local(*ends);
    let held = match date == hours.today(now) {
        true => t!("It is held until {time}, and then goes to the next party.", time),
        false => t!(
            "It is held until {time} on {weekday}, and then goes to the next party.",
            time,
            weekday = date.weekday_name()
        ),
    };
    let left = match (ends.0 - now.0).max(0) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => minutes_in_words(seconds / 60),
    };
    html! {
        <p class="time-left">
            <span>{ held }{ " " }{ t!("Any other booking of yours stands until you cancel it.") }</span>{ " " }
            <strong role="timer" aria-label={t!("Time left")}>{ t!("{duration} left", duration = left) }</strong>
        </p>
    }
}
