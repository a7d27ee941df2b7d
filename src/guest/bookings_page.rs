//! `#/bookings`: the guest's bookings.

use futures_util::FutureExt;
use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::my_bookings::{self, MyBookings};
use super::unanswered;
use crate::booking::rules::Booking;
use crate::booking::store::{Book, DeviceStore};
use crate::platform::clock;
use crate::restaurant::Venue;
use crate::text::count;
use crate::ui::{Shared, Tone, notice, use_watched, waiting};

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
    // Polling for a whole list is wasteful, so unless an answer is owed it follows this browser's own changes alone.
    let is_owed = !unanswered::all().is_empty();
    let followed = if is_owed { Book::of(&venue.restaurant) } else { Book::Device(DeviceStore::default()) };
    let shared_venue = venue.clone();
    let mine = use_watched(followed, (), move |()| my_bookings::all(shared_venue.clone()).map(Ok));
    let content = match &mine.value {
        None => waiting("Finding your bookings…"),
        Some(MyBookings { bookings, troubles }) => html! {
            <>
                { troubles.iter().take(PAGE).map(|trouble| notice(Tone::Trouble, trouble.clone())).collect::<Html>() }
                if bookings.is_empty() && troubles.is_empty() {
                    <p class="empty">{ "You have no bookings on this device yet." }</p>
                } else {
                    <ul class="stack">{ for bookings.iter().take(*shown).map(|(booking, book)| card(booking, book, venue)) }</ul>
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

fn card(booking: &Shared<Booking>, book: &Book, venue: &Shared<Venue>) -> Html {
    let Booking { id, sitting, order, .. } = &**booking;
    let now = clock::now();
    let is_past = booking.status.holds_tables() && sitting.span.end <= now;
    let state = if is_past { "Past" } else { booking.status.label() };
    let party = count(booking.guests as usize, "person", "people");
    let food =
        if order.lines.is_empty() { String::new() } else { format!(" · {}", order.pricing.show(order.total())) };
    html! {
        <li key={id.0.clone()} class="card stack booking-card">
            <h2>{ sitting.in_words(&venue.restaurant.hours.zone) }</h2>
            <p>{ format!("{} · {} · {party}{food}", booking.area_name, booking.tables_in_words()) }</p>
            <p class="quiet"><span class="tag">{ state }</span>{ format!(" {} · {}", booking.reference, booking.contact.name) }</p>
            <div class="actions">
                <a class="button" href={format!("#/bookings/{id}")}>{ "Details" }</a>
                if booking.can_be_changed(&venue.restaurant.online, now) {
                    <a class="button" href={format!("#/bookings/{id}/change")}>{ "Change" }</a>
                }
                if booking.is_open(now) {
                    <CancelButton {booking} book={book.clone()} {venue} />
                }
            </div>
        </li>
    }
}
