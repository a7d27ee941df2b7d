//! What every part of the desk works with.

use base::language::Locale;
use base::time::{ClockTime, Date, Instant, Zone};
use booking::board::{Board, Day};
use booking::host::{HostCommand, HostForm};
use booking::store::guests::GuestStore;
use booking::store::{HostStore, Listing, Query, StoreError};
use booking::{Booking, BookingId, Context, Request, Source};
use restaurant::{TableNumber, Venue};
use weather::Weather;
use web::platform::{clock, language};
use web::store::Book;
use web::ui::Shared;
use yew::prelude::*;

use super::screen::ScreenHandle;
use crate::state::{Modal, Toast};

/// What every part of the desk works with. It compares cheaply, and stays equal until there is something new to show.
#[derive(Clone, PartialEq)]
pub struct Desk {
    pub venue: Shared<Venue>,
    pub book: Book,
    /// The day on show.
    pub date: Date,
    /// Its bookings, which are none until they have arrived. Today's begin with yesterday's parties that are still here.
    pub listing: Shared<Listing>,
    /// The moment that is shown. It lags the clock by some seconds at most.
    pub now: Instant,
    pub weather: Shared<Weather>,
    pub show_day: Callback<Date>,
    pub screen: ScreenHandle,
    /// Opens a dialog, or closes it.
    pub show: Callback<Option<Modal>>,
    /// Says what was just done.
    pub announce: Callback<Toast>,
}

impl Desk {
    pub fn zone(&self) -> &Zone {
        &self.venue.restaurant.hours.zone
    }

    pub fn context(&self) -> Context<'_> {
        Context { venue: &self.venue, now: clock::now(), weather: Weather::UNKNOWN }
    }

    /// Whether this desk may export, restore, erase and change settings. The shared book checks for itself.
    pub fn is_owner(&self) -> bool {
        match &self.book {
            Book::Device(_) => true,
            Book::Shared(service) => service.staff_name().is_none(),
        }
    }

    pub fn is_today(&self) -> bool {
        self.date == self.venue.restaurant.hours.service_day(self.now)
    }

    pub fn day(&self) -> Day<'_> {
        let (_, bookings) = self.listing.bookings.split_at(self.carried_over().len());
        Day { date: self.date, hours: &self.venue.restaurant.hours, bookings }
    }

    /// The parties of the day before that are still here.
    pub fn carried_over(&self) -> &[Booking] {
        let bookings = &self.listing.bookings;
        &bookings[..bookings.partition_point(|booking| booking.sitting.date < self.date)]
    }

    /// The day on whose floor a booking is: its own, unless it has stayed into the day on show.
    pub fn floor_of(&self, booking: &Booking) -> Date {
        if self.board().booking(&booking.id).is_some() { self.date } else { booking.sitting.date }
    }

    pub fn board(&self) -> Board<'_> {
        self.board_of(&self.listing)
    }

    pub fn board_of<'a>(&'a self, listing: &'a Listing) -> Board<'a> {
        let context = Context { venue: &self.venue, now: self.now, weather: &self.weather };
        Board { context, bookings: &listing.bookings }
    }

    pub fn clock(&self, moment: Instant) -> ClockTime {
        self.zone().local(moment).1
    }

    /// The locale of what the desk writes to a booking's guest.
    pub fn for_guest(&self, booking: &Booking) -> Locale {
        self.venue.restaurant.languages.for_guest(booking.lang.as_ref(), language::loaded)
    }

    pub async fn list(self, query: Query) -> Result<Shared<Listing>, StoreError> {
        list(&self.book, &self.venue, &query).await.map(Shared::new)
    }

    pub async fn manage(&self, id: &BookingId, command: &HostCommand) -> Result<Booking, StoreError> {
        self.book.manage(id, command, self.context()).await
    }

    /// A handler that opens a dialog.
    pub fn opener<Event>(&self, modal: Modal) -> Callback<Event> {
        self.show.reform(move |_| Some(modal.clone()))
    }

    /// The dialog for a new booking on the day on show, with the usual size and length.
    pub fn new_booking(&self, source: Source, time: ClockTime, tables: Vec<TableNumber>) -> Modal {
        Modal::New(source, self.form(self.date, time, 2, tables))
    }

    pub fn form(&self, date: Date, time: ClockTime, guests: u32, tables: Vec<TableNumber>) -> HostForm {
        let request = Request { tables, ..Request::new(date, time, guests) };
        let minutes = self.venue.restaurant.hours.minutes_for(date, time, guests);
        HostForm { staff_notes: Some(String::new()), ..HostForm::new(request, minutes) }
    }
}

/// The properties of a component that needs only the desk.
#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub desk: Desk,
}

/// Bookings as the desk shows them: on today's clocks, and with today's allergens beside those as ordered.
/// Today has yesterday's parties too, for as long as they are here.
pub async fn list(book: &Book, venue: &Venue, query: &Query) -> Result<Listing, StoreError> {
    let now = clock::now();
    let query = match *query {
        Query::Day(date) if date == venue.restaurant.hours.service_day(now) => &Query::Floor { date, now },
        _ => query,
    };
    let mut listing = book.list_with_notes(query, Context { venue, now, weather: Weather::UNKNOWN }).await?;
    listing.bookings.sort_by_key(|booking| booking.sitting.date);
    for booking in &mut listing.bookings {
        booking.sitting = booking.sitting.aligned(&venue.restaurant.hours.zone);
        booking.order.add_requirements_from(&venue.menu);
        booking.diners.iter_mut().for_each(|diner| diner.order.add_requirements_from(&venue.menu));
    }
    Ok(listing)
}
