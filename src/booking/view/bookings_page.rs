//! `#/bookings`: the guest's bookings.

use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::use_book_revision;
use crate::booking::rules::{Booking, Status, tables_in_words};
use crate::booking::store::{DeviceStore, StoreError};
use crate::platform::clock;
use crate::restaurant::Venue;
use crate::text::count;
use crate::ui::{Loading, Shared, Tone, notice, use_loaded, waiting};

/// How many bookings each press of "Show more" adds.
const PAGE: usize = 30;

/// The properties of [`BookingsPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
}

/// Coming bookings, soonest first, then past and cancelled ones, latest first.
#[component]
pub fn BookingsPage(Props { venue }: &Props) -> Html {
    let shown = use_state(|| PAGE);
    let revision = use_book_revision();
    let listing = use_loaded(revision, |_| async {
        let (listing, now) = (DeviceStore::default().all().await?, clock::now());
        let is_coming = |booking: &Shared<Booking>| booking.hold().is_some_and(|hold| hold.span.end > now);
        let (mut bookings, past): (Vec<_>, Vec<_>) = listing.bookings.into_iter().map(Shared::new).partition(is_coming);
        bookings.extend(past.into_iter().rev());
        Ok::<_, StoreError>((bookings, listing.unreadable))
    });
    let content = match &*listing {
        Loading::Waiting => waiting("Finding your bookings…"),
        Loading::Done(Err(error)) => notice(Tone::Trouble, format!("Your bookings cannot be shown. {error}")),
        Loading::Done(Ok((bookings, unreadable))) => html! {
            <>
                { unreadable.iter().take(PAGE).map(|why| {
                    notice(Tone::Trouble, format!("One stored booking {why}. It has been left as it is."))
                }).collect::<Html>() }
                if bookings.is_empty() {
                    <p class="empty">{ "You have no bookings on this device yet." }</p>
                } else {
                    <ul class="stack">{ for bookings.iter().take(*shown).map(|booking| card(booking, venue)) }</ul>
                }
                if bookings.len() > *shown {
                    <button class="button" onclick={let shown = shown.clone(); move |_| shown.set(*shown + PAGE)}>
                        { "Show more" }
                    </button>
                }
            </>
        },
    };
    html! {
        <div class="page narrow stack">
            <h1>{ "Your bookings" }</h1>
            { content }
            <a class="button primary" href="#/book">{ "Book a table" }</a>
        </div>
    }
}

fn card(booking: &Shared<Booking>, venue: &Shared<Venue>) -> Html {
    let Booking { id, sitting, order, .. } = &**booking;
    let now = clock::now();
    let state = match booking.status {
        Status::Cancelled => "Cancelled",
        _ if sitting.span.end <= now => "Past",
        _ => "Confirmed",
    };
    let party = count(booking.guests as usize, "person", "people");
    let food =
        if order.lines.is_empty() { String::new() } else { format!(" · {}", order.pricing.show(order.total())) };
    html! {
        <li key={id.0.clone()} class="card stack booking-card">
            <h2>{ format!("{}, {}", sitting.date.long(), sitting.time) }</h2>
            <p>{ format!("{} · {} · {party}{food}", booking.area_name, tables_in_words(&booking.tables)) }</p>
            <p class="quiet"><span class="tag">{ state }</span>{ format!(" {} · {}", booking.reference, booking.contact.name) }</p>
            <div class="actions">
                <a class="button" href={format!("#/bookings/{id}")}>{ "Details" }</a>
                if booking.is_open(now) {
                    <a class="button" href={format!("#/bookings/{id}/change")}>{ "Change" }</a>
                    <CancelButton {booking} {venue} />
                }
            </div>
        </li>
    }
}
