//! `#/bookings/ID`: finds one booking, then shows it or lets the guest change it.

use base::t;
use booking::BookingId;
use restaurant::Venue;
use web::platform::clock;
use web::store::Book;
use web::ui::{Shared, use_restart_on_move, use_watched, waiting};
use wording::prelude::*;
use yew::prelude::*;

use super::my_bookings::{self, StoredBooking};
use super::receipt::Receipt;
use super::waitlist::EntryPage;
use super::{BookPage, addresses};
use crate::pages::receipt::not_shown;

/// The properties of [`BookingPage`].
#[derive(Properties, PartialEq)]
pub struct Props {
    /// The restaurant and its menu.
    pub venue: Shared<Venue>,
    /// Which booking.
    pub id: BookingId,
    /// Whether to show the form that changes it.
    #[prop_or_default]
    pub changing: bool,
    /// What is shown in place of a menu that could not be read.
    #[prop_or_default]
    pub menu_problems: Option<Html>,
}

/// One booking, kept up to date with the store.
#[component]
pub fn BookingPage(Props { venue, id, changing, menu_problems }: &Props) -> Html {
    let site_book = Book::of(&venue.restaurant);
    let id = id.clone();
    let shared_venue = venue.clone();
    let found = use_watched(site_book, (), move |()| my_bookings::find(shared_venue.clone(), id.clone()));
    let entry_status = found.value.as_ref().and_then(|kept| kept.booking.entry().map(|_| kept.booking.status));
    // An offer, or what came of an answer to it, is at the top of the page.
    use_restart_on_move(entry_status);
    match (&found.value, &found.trouble) {
        (Some(StoredBooking { booking, book, .. }), _)
            if *changing && booking.can_be_changed(&venue.restaurant.online, clock::now()) =>
        {
            html! {
                <BookPage
                    {venue}
                    book={book.clone()}
                    changing={booking.clone()}
                    menu_problems={menu_problems.clone()}
                />
            }
        }
        (Some(kept), trouble) if entry_status.is_some() => {
            html! { <EntryPage kept={kept.clone()} {venue} trouble={trouble.clone()} /> }
        }
        (Some(kept), trouble) => html! { <Receipt kept={kept.clone()} {venue} trouble={trouble.clone()} /> },
        (None, None) => waiting(t!("Finding your booking…")),
        (None, Some(error)) => not_shown(error.in_words(), &venue.restaurant, &addresses()),
    }
}
