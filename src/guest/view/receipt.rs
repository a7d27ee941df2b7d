//! A stored booking, with all that can be done with it.

use base::t;
use booking::Status;
use booking::store::StoreError;
use restaurant::Venue;
use web::platform::location::Location;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Icon, Shared, Tone, button, notice, use_restart_on_move};
use wording::prelude::*;
use yew::prelude::*;

use super::cancel_button::CancelButton;
use super::confirm_request::ConfirmRequest;
use super::consent::ConsentPanel;
use super::draft_links::{AnotherTableLink, ChangeLink};
use super::later_edits::UnsavedEdits;
use super::my_bookings::StoredBooking;
use super::paying::{PayButton, Timer};
use super::send::SendPanel;
use super::standing::standing;
use super::still_coming::StillComing;
use super::{addresses, calendar, waitlist};
use crate::pages::deposit;
use crate::pages::receipt::{ASKS_TO_CANCEL, Controls};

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
    // Cancel is at the foot of the page, and what came of it is at the top.
    use_restart_on_move(booking.status == Status::Cancelled);
    let out_of_date = match stale {
        Some(stale) => {
            let (date, time) = venue.restaurant.hours.zone.local(stale.heard);
            let words = t!("This is how it stood when we last heard, on {date} at {time}.", date = date.short(), time);
            Some(format!("{words} {}", stale.cause.in_words()))
        }
        None => trouble.as_ref().map(|trouble| {
            format!("{} {trouble}", t!("This is how it stood when we last heard."), trouble = trouble.in_words())
        }),
    };
    let next_step = match book {
        Book::Device(_) => Some(html! { <SendPanel {booking} {venue} /> }),
        Book::Shared(service) => booking
            .awaits_proof(&venue.restaurant)
            .then(|| html! { <ConfirmRequest {booking} service={service.clone()} {venue} /> }),
    };
    let news = html! {
        <>
            if matches!(booking.status, Status::Cancelled | Status::Declined) && booking.pay_by.is_none() {
                { calendar::remove(kept, venue) }
            }
            if let Some(words) = out_of_date {
                { notice(Tone::Info, words) }
            }
            { waitlist::food_to_add(booking, &venue.restaurant) }
        </>
    };
    let questions = html! { <><ConsentPanel kept={kept.clone()} /><UnsavedEdits {booking} {venue} /><StillComing kept={kept.clone()} {venue} /></> };
    let paying = deposit::Controls {
        pay: html! { if let Book::Shared(book) = book { <PayButton {booking} book={book.clone()} phone={venue.restaurant.phone.clone()} /> } },
        time_left: html! { if let Some(ends) = booking.payment_deadline() { <Timer {ends} /> } },
    };
    let controls = Controls { questions, next_step, news, paying, actions: actions(kept, venue) };
    standing(booking, venue, matches!(book, Book::Device(_))).view(&addresses(), controls)
}

fn actions(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    let StoredBooking { booking, book, .. } = kept;
    html! {
        <>
            if booking.status != Status::AwaitingPayment {
                { calendar::add(kept, venue) }
                { button("button", Icon::PRINT, t!(context = "a button", "Print"), Callback::from(|_| page::print())) }
            }
            if booking.is_open(clock::now()) {
                if booking.status != Status::AwaitingPayment { <AnotherTableLink {booking} /> }
                if booking.can_be_changed(&venue.restaurant.online, clock::now()) {
                    <ChangeLink {booking} />
                }
                <CancelButton {booking} book={book.clone()} {venue}
                    starts_asking={Location::current().get("reply") == Some(ASKS_TO_CANCEL)} />
            }
        </>
    }
}
