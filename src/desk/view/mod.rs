//! `#/host`: the host's desk. It is a bundle of its own, and works with either store.

mod address;
mod alerts;
mod back;
mod backup_file;
mod backup_flag;
mod badges;
mod commands;
mod covers;
mod day_page;
mod deposit;
mod details;
mod drag;
mod editor;
mod find_table;
mod first_tables;
mod flag;
mod guests;
mod header;
mod history;
mod import;
mod labels;
mod last_known;
mod list;
mod live;
mod merging;
mod needs_table;
mod now;
mod party_size;
mod pickers;
mod plan_at;
mod props;
mod records;
mod reminder;
mod reports;
mod requests;
mod restore;
mod run_sheet;
mod search;
mod sent;
mod settings;
mod sign_in;
mod sold_out;
mod stranded;
mod this_device;
mod tiles;
mod timeline;
mod toast;
mod venue;
mod waitlist;
mod ways;

use base::time::{ClockTime, Date, Instant, Zone};
use booking::board::{Board, Day};
use booking::guests::Identity;
use booking::host::{Entry, HostCommand, Placing};
use booking::store::{HostStore, Listing, Query, StoreError};
use booking::{Booking, BookingId, Context, Record, Request, Source};
use restaurant::{RESTAURANT_FILE, TableNumber, Venue};
use weather::Weather;
use web::platform::{clock, page};
use web::store::Book;
use web::ui::{Loading, Shared, file_problems, not_in_a_frame, waiting};
use yew::prelude::*;

use props::DeskProps;
use sign_in::Gate;
use toast::Toast;

/// The host's desk.
#[component]
pub fn Page() -> Html {
    let venue = venue::use_venue();
    let content = match &venue {
        _ if page::is_framed() => return not_in_a_frame(),
        Loading::Waiting => waiting("Opening the book…"),
        Loading::Done(Err(problems)) => {
            html! { <><h1>{ "Host's desk" }</h1>{ file_problems(RESTAURANT_FILE, problems) }</> }
        }
        Loading::Done(Ok(venue)) => html! { <Gate {venue} /> },
    };
    html! { <div class="page stack desk">{ content }</div> }
}

/// What every part of the desk works with. It compares cheaply, and stays equal until there is something new to show.
#[derive(Clone, PartialEq)]
struct Desk {
    venue: Shared<Venue>,
    book: Book,
    /// The day on show.
    date: Date,
    /// Its bookings, which are none until they have arrived. Today's begin with yesterday's parties that are still here.
    listing: Shared<Listing>,
    /// The moment that is shown. It lags the clock by some seconds at most.
    now: Instant,
    weather: Shared<Weather>,
    show_day: Callback<Date>,
    /// Opens a dialog, or closes it.
    show: Callback<Option<Modal>>,
    /// Says what was just done.
    announce: Callback<Toast>,
}

/// The dialogs.
#[derive(Clone, PartialEq)]
enum Modal {
    Details(Booking),
    New(Source, Entry),
    Edit(Record),
    FindTable,
    Guest(Identity),
    ChangeTable(Booking),
    /// A change that needs the host's say, and the day on which it was looked over.
    Ways(Placing, Shared<Listing>),
}

impl Desk {
    fn zone(&self) -> &Zone {
        &self.venue.restaurant.hours.zone
    }

    fn context(&self) -> Context<'_> {
        Context { venue: &self.venue, now: clock::now(), weather: Weather::UNKNOWN }
    }

    /// Whether this desk may export, restore, erase and change settings. The shared book checks for itself.
    fn is_owner(&self) -> bool {
        match &self.book {
            Book::Device(_) => true,
            Book::Shared(service) => service.staff_name().is_none(),
        }
    }

    fn is_today(&self) -> bool {
        self.date == self.venue.restaurant.hours.service_day(self.now)
    }

    fn day(&self) -> Day<'_> {
        let (_, bookings) = self.listing.bookings.split_at(self.carried_over().len());
        Day { date: self.date, hours: &self.venue.restaurant.hours, bookings }
    }

    /// The parties of the day before that are still here.
    fn carried_over(&self) -> &[Booking] {
        let bookings = &self.listing.bookings;
        &bookings[..bookings.partition_point(|booking| booking.sitting.date < self.date)]
    }

    /// The day on whose floor a booking is: its own, unless it has stayed into the day on show.
    fn floor_of(&self, booking: &Booking) -> Date {
        if self.board().booking(&booking.id).is_some() { self.date } else { booking.sitting.date }
    }

    fn board(&self) -> Board<'_> {
        self.board_of(&self.listing)
    }

    fn board_of<'a>(&'a self, listing: &'a Listing) -> Board<'a> {
        let context = Context { venue: &self.venue, now: self.now, weather: &self.weather };
        Board { context, bookings: &listing.bookings }
    }

    fn clock(&self, moment: Instant) -> ClockTime {
        self.zone().local(moment).1
    }

    async fn list(self, query: Query) -> Result<Shared<Listing>, StoreError> {
        live::list(&self.book, &self.venue, &query).await.map(Shared::new)
    }

    async fn manage(&self, id: &BookingId, command: &HostCommand) -> Result<Booking, StoreError> {
        self.book.manage(id, command, self.context()).await
    }

    /// A handler that opens a dialog.
    fn opener<Event>(&self, modal: Modal) -> Callback<Event> {
        self.show.reform(move |_| Some(modal.clone()))
    }

    /// The dialog for a new booking on the day on show, with the usual size and length.
    fn new_booking(&self, source: Source, time: ClockTime, tables: Vec<TableNumber>) -> Modal {
        Modal::New(source, self.entry(self.date, time, 2, tables))
    }

    fn entry(&self, date: Date, time: ClockTime, guests: u32, tables: Vec<TableNumber>) -> Entry {
        let request = Request {
            date,
            time,
            guests,
            tables,
            name: String::new(),
            phone: String::new(),
            email: String::new(),
            notes: String::new(),
            items: Vec::new(),
            revision: None,
        };
        Entry { request, minutes: self.venue.restaurant.hours.minutes_for(date, time, guests) }
    }
}
