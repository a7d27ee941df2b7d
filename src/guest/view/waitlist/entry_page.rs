//! An entry of the waitlist, with its offer's time running and the buttons that answer it.

use base::t;
use base::time::Instant;
use restaurant::Venue;
use web::platform::clock;
use web::store::Book;
use web::ui::{Shared, Tone, notice, use_title};
use wording::prelude::*;
use yew::prelude::*;

use super::reply_button::{AcceptButton, LeaveButton};
use crate::pages::entry::{self, Controls};
use crate::view::addresses;
use crate::view::confirm_request::ConfirmRequest;
use crate::view::consent::ConsentPanel;
use crate::view::later_edits::UnsavedEdits;
use crate::view::my_bookings::StoredBooking;
use crate::view::paying::use_each_second;
use crate::view::receipt::Props;
use crate::view::standing::standing;

#[component]
pub fn EntryPage(Props { kept, venue, trouble }: &Props) -> Html {
    let StoredBooking { booking: entry, book, stale } = kept;
    use_title(Some(entry::heading(entry).into()));
    let out_of_date = stale.as_ref().map(|stale| &stale.cause).or(trouble.as_ref()).map(|cause| {
        notice(Tone::Info, format!("{} {}", t!("This is how it stood when we last heard."), cause.in_words()))
    });
    let (accept, leave) = match book {
        Book::Shared(book) => (
            match entry.awaits_proof(&venue.restaurant) {
                true => html! { <ConfirmRequest booking={entry} service={book.clone()} {venue} /> },
                false => html! { <AcceptButton {entry} book={book.clone()} /> },
            },
            html! { <LeaveButton {entry} book={book.clone()} /> },
        ),
        Book::Device(_) => Default::default(),
    };
    let controls = Controls {
        questions: html! { <><ConsentPanel kept={kept.clone()} /><UnsavedEdits booking={entry} {venue} /></> },
        time_left: entry.offer_ends().map(|ends| html! { <TimeLeft {ends} {venue} /> }),
        news: out_of_date.unwrap_or_default(),
        accept,
        leave,
    };
    entry::view(standing(entry, venue, false), &addresses(), controls)
}

#[derive(Properties, PartialEq)]
struct TimeLeftProps {
    ends: Instant,
    venue: Shared<Venue>,
}

/// A component of its own, so that each second redraws nothing else.
#[component]
fn TimeLeft(TimeLeftProps { ends, venue }: &TimeLeftProps) -> Html {
    use_each_second();
    entry::time_left(*ends, &venue.restaurant.hours, clock::now())
}
