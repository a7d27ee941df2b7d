//! `#/bookings/ID`: finds one booking, then shows it or lets the guest change it.

use yew::prelude::*;

use super::{BookPage, receipt, use_book_revision};
use crate::booking::rules::{BookingId, Refusal};
use crate::booking::store::{DeviceStore, Store, StoreError};
use crate::platform::clock;
use crate::restaurant::Venue;
use crate::ui::{Loading, Shared, Tone, notice, phone_link, use_loaded, waiting};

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
    let id = id.clone();
    let revision = use_book_revision();
    let found = use_loaded(revision, |_| async move {
        let booking = DeviceStore::default().find(&id).await?;
        booking.map(Shared::new).ok_or(StoreError::Refused(Refusal::UnknownBooking))
    });
    match &*found {
        Loading::Waiting => waiting("Finding your booking…"),
        Loading::Done(Ok(booking)) if *changing && booking.is_open(clock::now()) => {
            html! { <BookPage {venue} changing={booking.clone()} menu_problems={menu_problems.clone()} /> }
        }
        Loading::Done(Ok(booking)) => receipt::view(booking, venue),
        Loading::Done(Err(error)) => html! {
            <div class="page narrow stack">
                <h1>{ "Booking not found" }</h1>
                { notice(Tone::Trouble, error.to_string()) }
                <p>{ "We can help on " }{ phone_link(&venue.restaurant.phone) }{ "." }</p>
                <a class="button" href="#/bookings">{ "See my bookings" }</a>
            </div>
        },
    }
}
