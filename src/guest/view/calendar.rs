//! Putting a booking in the guest's calendar, and taking it out again.

use base::t;
use exchange::calendar::{calendar_file, file_name};
use restaurant::Venue;
use web::platform::{clock, files};
use web::store::Book;
use web::ui::{Icon, Shared, button, link};
use yew::prelude::*;

use super::my_bookings::StoredBooking;
use crate::pages::receipt;

/// For a booking that stands in the shared book this is the main button. Any other has a step to come first.
pub fn add(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    let is_settled = matches!(kept.book, Book::Shared(_)) && kept.booking.status.holds_tables();
    let class = if is_settled { "button primary" } else { "button" };
    html! {
        <>
            { file(class, t!("Add to calendar"), kept, venue) }
            { receipt::google_calendar(&kept.booking, &venue.restaurant) }
        </>
    }
}

pub fn remove(kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    receipt::calendar_removal(file("button", t!("Remove from calendar"), kept, venue))
}

/// A browser inside another app cannot save a file that the page makes, so the shared book serves it while it answers.
fn file(class: &'static str, words: &'static str, kept: &StoredBooking, venue: &Shared<Venue>) -> Html {
    if let (Book::Shared(_), None, Some(url)) = (&kept.book, &kept.stale, &venue.restaurant.service_url) {
        let address = format!("{}/api/v1/bookings/{}/calendar.ics", url.trim_end_matches('/'), kept.booking.id);
        return link(class, Icon::CALENDAR, words, address);
    }
    let booking = kept.booking.clone();
    let venue = venue.clone();
    let download = move |_| {
        let file = calendar_file(&booking, &venue.restaurant, clock::now());
        files::download(&file_name(&booking), "text/calendar", file.as_bytes());
    };
    button(class, Icon::CALENDAR, words, download.into())
}
