//! A stored booking, with all that can be done with it.

use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::saved_draft;
use super::summary::Summary;
use crate::booking::rules::desk::Stranded;
use crate::booking::rules::{Booking, Draft, Field, Refusal, Source, Status, calendar_file};
use crate::booking::store::{Book, StoreError};
use crate::platform::{clock, files, page};
use crate::restaurant::Venue;
use crate::ui::{Icon, Shared, Tone, button, fact, notice, phone_link};

/// `trouble` is why the latest look at the book failed, if it did.
pub fn view(booking: &Shared<Booking>, book: &Book, venue: &Shared<Venue>, trouble: Option<&StoreError>) -> Html {
    let is_request = booking.status == Status::Requested;
    let stands = booking.status.holds_tables();
    let phone = &venue.restaurant.phone;
    let is_too_late = booking.is_open(clock::now()) && !booking.can_be_changed(&venue.restaurant.online, clock::now());
    let heading = match booking.status {
        Status::Confirmed | Status::Arrived => "Booking confirmed",
        Status::Requested => "Not yet a booking",
        Status::Declined => "Request declined",
        Status::Cancelled => "Booking cancelled",
        Status::Left | Status::NoShow => "Past booking",
        Status::Clash => "Please phone us about this booking",
    };
    let details = Field::ALL.into_iter().filter(|&field| !booking.contact.get(field).is_empty());
    let details = details.map(|field| fact(field.label(), booking.contact.get(field).into()));
    html! {
        <div class="page narrow stack receipt">
            <h1>{ heading }</h1>
            <p class="reference">{ "Your reference " }<strong>{ &booking.reference.0 }</strong></p>
            if stands || is_request {
                { where_it_is_kept(book, is_request, phone) }
            }
            if booking.status == Status::Declined {
                { notice(Tone::Info, html! { <>{ "We are sorry that we cannot take this one. To find another day, phone " }{ phone_link(phone) }{ "." }</> }) }
            }
            if is_too_late {
                { notice(Tone::Info, Refusal::TooLateToChange { phone: phone.clone() }.to_string()) }
            }
            if let Some(trouble) = trouble {
                { notice(Tone::Info, format!("This is how it stood when we last heard. {trouble}")) }
            }
            if is_shut_out(booking, venue) {
                { notice(Tone::Trouble, html! { <>{ "Our hours have changed since you booked. Please phone " }{ phone_link(&venue.restaurant.phone) }{ "." }</> }) }
            }
            <section class="card stack" aria-label="Summary">
                { Summary::of(booking, &venue.restaurant.hours.zone).view() }
                <dl class="facts contact">{ for details }</dl>
            </section>
            if stands || is_request {
                { actions(booking, book, venue) }
            } else {
                <a class="button primary" href="#/book">{ "Book a table" }</a>
            }
        </div>
    }
}

/// The host can find another table for a party, but not another day. What the host booked may be out of hours on purpose.
fn is_shut_out(booking: &Booking, venue: &Venue) -> bool {
    let trouble = Stranded::of(booking, &venue.restaurant, clock::now());
    booking.source == Source::Online && matches!(trouble, Some(Stranded::DayClosed | Stranded::OutOfHours))
}

fn where_it_is_kept(book: &Book, is_request: bool, phone: &str) -> Html {
    let words = match (book, is_request) {
        (Book::Shared(_), false) => {
            let words =
                "The restaurant has your booking. Keep this page's address: anyone who has it can change or cancel.";
            return notice(Tone::Good, words);
        }
        (Book::Shared(_), true) => {
            "The restaurant has your request. No table is held until we accept it. Keep this page's address, which will \
             show our answer, or phone "
        }
        (Book::Device(_), false) => {
            "This booking is kept on this device only, and has not been sent to the restaurant. To let us know, phone "
        }
        (Book::Device(_), true) => {
            "This request is kept on this device only, and no table is held until we accept it. To ask us, phone "
        }
    };
    notice(Tone::Info, html! { <>{ words }{ phone_link(phone) }{ "." }</> })
}

fn actions(booking: &Shared<Booking>, book: &Book, venue: &Shared<Venue>) -> Html {
    let add_to_calendar = {
        let (booking, venue) = (booking.clone(), venue.clone());
        move |_| {
            let file = calendar_file(&booking, &venue.restaurant, clock::now());
            files::download(&format!("booking-{}.ics", booking.reference), "text/calendar", file.as_bytes());
        }
    };
    // The link carries the sitting. The draft carries the guest's details, which stay out of addresses.
    let another = format!("#/book?date={}&time={}&area={}", booking.sitting.date, booking.sitting.time, booking.area);
    let start_another = {
        let booking = booking.clone();
        move |_| {
            let slot = saved_draft::slot(None);
            if slot.load() == Ok(None) {
                let _ = slot.save(&Draft::beside(&booking));
            }
        }
    };
    html! {
        <div class="actions">
            { button("button primary", Icon::CALENDAR, "Add to calendar", add_to_calendar.into()) }
            { button("button", Icon::PRINT, "Print", Callback::from(|_| page::print())) }
            if booking.is_open(clock::now()) {
                <a class="button" href={another} onclick={start_another}>{ Icon::PLUS.view() }{ "Add another table" }</a>
                if booking.can_be_changed(&venue.restaurant.online, clock::now()) {
                    <a class="button" href={format!("#/bookings/{}/change", booking.id)}>{ "Change" }</a>
                }
                <CancelButton {booking} book={book.clone()} {venue} />
            }
        </div>
    }
}
