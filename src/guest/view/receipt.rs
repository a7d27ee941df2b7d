//! A stored booking, with all that can be done with it.

use base::t;
use booking::store::StoreError;
use booking::{Booking, Field, Refusal, Source, Status, Stranded};
use restaurant::Venue;
use web::platform::{clock, page};
use web::store::Book;
use web::t_html;
use web::ui::{Icon, Shared, Tone, button, fact, notice, phone_link, use_restart_on_move};
use wording::prelude::*;
use yew::prelude::*;

use super::book::phone_us;
use super::cancel_button::CancelButton;
use super::confirm_request::ConfirmRequest;
use super::draft_links::{AnotherTableLink, ChangeLink};
use super::later_edits::UnsavedEdits;
use super::my_bookings::StoredBooking;
use super::send::SendPanel;
use super::still_coming::StillComing;
use super::summary::Summary;
use super::{calendar, deposit, waitlist};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kept: StoredBooking,
    pub venue: Shared<Venue>,
    /// Why the latest look at the book gave nothing, if it did.
    pub trouble: Option<StoreError>,
}

#[component]
pub fn Receipt(Props { kept, venue, trouble }: &Props) -> Html {
    let StoredBooking { booking, book, stale } = kept;
    let zone = &venue.restaurant.hours.zone;
    // Cancel is at the foot of the page, and what came of it is at the top.
    use_restart_on_move(booking.status == Status::Cancelled);
    let out_of_date = match stale {
        Some(stale) => {
            let (date, time) = zone.local(stale.heard);
            let words = t!("This is how it stood when we last heard, on {date} at {time}.", date = date.short(), time);
            Some(format!("{words} {}", stale.cause.in_words()))
        }
        None => trouble.as_ref().map(|trouble| {
            format!("{} {trouble}", t!("This is how it stood when we last heard."), trouble = trouble.in_words())
        }),
    };
    let is_request = booking.status == Status::Requested;
    let stands = booking.status.holds_tables();
    let phone = &venue.restaurant.phone;
    let is_too_late = booking.is_open(clock::now()) && !booking.can_be_changed(&venue.restaurant.online, clock::now());
    let to_confirm_in = match book {
        Book::Shared(service) if booking.awaits_proof(&venue.restaurant) => Some(service),
        _ => None,
    };
    let heading = match booking.status {
        Status::Confirmed | Status::Arrived if matches!(book, Book::Device(_)) => match booking.is_open(clock::now()) {
            true => t!("Booking saved: now send it to us"),
            false => t!("Booking saved on this device"),
        },
        Status::Confirmed | Status::Arrived => t!("Booking confirmed"),
        Status::Requested | Status::Waitlisted | Status::Offered | Status::Withdrawn | Status::Lapsed => {
            t!("Not yet a booking")
        }
        Status::Waiting => t!("In the queue for a table"),
        Status::Declined => t!("Request declined"),
        Status::Cancelled => t!("Booking cancelled"),
        Status::Left | Status::NoShow => t!("Past booking"),
        Status::Clash => t!("Please phone us about this booking"),
    };
    let has_lost_its_table = booking.has_lost_its_table(&venue.restaurant, clock::now());
    let summary = match has_lost_its_table {
        true => Summary { tables: Vec::new(), is_left_to_the_house: true, ..Summary::of(booking, zone) },
        false => Summary::of(booking, zone),
    };
    let reference = html! { <strong>{ &booking.reference.0 }</strong> };
    let details = Field::ALL.into_iter().filter(|&field| !booking.contact.get(field).is_empty());
    let details = details.map(|field| fact(field.label(), booking.contact.get(field).into()));
    html! {
        <div class="page narrow stack receipt">
            <h1>{ heading }</h1>
            <p class="reference">{ t_html!("Your reference {reference}", reference) }</p>
            <UnsavedEdits {booking} {venue} />
            <StillComing kept={kept.clone()} {venue} />
            if let Book::Device(_) = book {
                <SendPanel {booking} {venue} />
            } else if let Some(service) = to_confirm_in {
                <ConfirmRequest {booking} service={service.clone()} {venue} />
            } else if stands || is_request {
                { received(is_request, phone) }
            }
            if has_lost_its_table {
                { lost_table(booking, phone) }
            }
            if booking.status == Status::Declined {
                { notice(
                    Tone::Info,
                    t_html!(
                        "We are sorry that we cannot take this one. To find another day, phone {phone}.",
                        phone = phone_link(phone)
                    ),
                ) }
            }
            if matches!(booking.status, Status::Cancelled | Status::Declined) {
                { calendar::remove(kept, venue) }
            }
            if is_too_late && to_confirm_in.is_none() {
                { notice(
                    Tone::Info,
                    phone_us::refused(&Refusal::TooLateToChange { phone: phone.clone() }, &venue.restaurant),
                ) }
            }
            if let Some(words) = out_of_date {
                { notice(Tone::Info, words) }
            }
            if is_shut_out(booking, venue) {
                { notice(
                    Tone::Trouble,
                    t_html!("Our hours have changed since you booked. Please phone {phone}.", phone = phone_link(phone)),
                ) }
            }
            { waitlist::food_to_add(booking, &venue.restaurant) }
            { deposit::panel(kept, &venue.restaurant) }
            <section class="card stack" aria-label={t!("Summary")}>
                { summary.view() }
                <dl class="facts contact">{ for details }</dl>
            </section>
            if stands || is_request {
                { actions(kept, venue) }
            } else {
                <a class="button" href="#/book">{ t!("Book a table") }</a>
            }
        </div>
    }
}

/// The host can find another table for a party, but not another day. What the host booked may be out of hours on
/// purpose.
fn is_shut_out(booking: &Booking, venue: &Venue) -> bool {
    let trouble = Stranded::of(booking, &venue.restaurant, clock::now());
    let was_within_hours = booking.shut_minutes.map_or(booking.source == Source::Online, |shut| shut == 0);
    was_within_hours && matches!(trouble, Some(Stranded::DayClosed | Stranded::OutOfHours))
}

fn lost_table(booking: &Booking, phone: &str) -> Html {
    let phone = phone_link(phone);
    let words = match booking.status {
        Status::Clash => t_html!("We have your booking, but no table for it yet. Please phone {phone}.", phone),
        _ => t_html!(
            "We have rearranged our tables since you booked, so yours will be another. To talk about it, phone {phone}.",
            phone
        ),
    };
    notice(Tone::Trouble, words)
}

fn received(is_request: bool, phone: &str) -> Html {
    if is_request {
        let words = t_html!(
            "The restaurant has your request. No table is held until we accept it. Keep this page's address, which \
             will show our answer, or phone {phone}.",
            phone = phone_link(phone)
        );
        notice(Tone::Info, words)
    } else {
        notice(
            Tone::Good,
            t!("The restaurant has your booking. Keep this page's address: anyone who has it can change or cancel."),
        )
    }
}

fn actions(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    let StoredBooking { booking, book, .. } = kept;
    html! {
        <div class="actions">
            { calendar::add(kept, venue) }
            { button("button", Icon::PRINT, t!(context = "a button", "Print"), Callback::from(|_| page::print())) }
            if booking.is_open(clock::now()) {
                <AnotherTableLink {booking} />
                if booking.can_be_changed(&venue.restaurant.online, clock::now()) {
                    <ChangeLink {booking} />
                }
                <CancelButton {booking} book={book.clone()} {venue} />
            }
        </div>
    }
}
