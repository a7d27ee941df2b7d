//! `#/host`: the host's desk. It is a bundle of its own, and works with either store.

mod alerts;
mod day_page;
mod details;
mod editor;
mod list;
mod plan_at;
mod records;
mod restore;
mod run_sheet;
mod save_edit;
mod search;
mod sign_in;
mod table_picker;
mod timeline;
mod toolbar;

use yew::prelude::*;

use crate::booking::rules::desk::{Entry, HostCommand};
use crate::booking::rules::weather::Weather;
use crate::booking::rules::{Booking, BookingId, Context, Request, Source};
use crate::booking::store::{Book, HostStore, StoreError};
use crate::platform::clock;
use crate::restaurant::{RESTAURANT_FILE, TableNumber, Venue};
use crate::time::{ClockTime, Date};
use crate::ui::{Loading, Shared, file_problems, use_loaded, waiting};
use sign_in::Gate;

/// The host's desk.
#[component]
pub fn Page() -> Html {
    let venue = use_loaded((), |()| async { Venue::fetch().await.0.map(Shared::new) });
    let content = match &*venue {
        Loading::Waiting => waiting("Opening the book…"),
        Loading::Done(Err(problems)) => {
            html! { <><h1>{ "Host's desk" }</h1>{ file_problems(RESTAURANT_FILE, problems) }</> }
        }
        Loading::Done(Ok(venue)) => html! { <Gate {venue} /> },
    };
    html! { <div class="page stack desk">{ content }</div> }
}

/// What every part of the desk works with.
#[derive(Clone, PartialEq)]
struct Desk {
    venue: Shared<Venue>,
    book: Book,
    /// Opens a dialog, or closes it.
    show: Callback<Option<Panel>>,
    /// Says what was just done.
    announce: Callback<String>,
}

/// The dialogs.
#[derive(Clone, PartialEq)]
enum Panel {
    Details(Booking),
    New(Source, Entry),
    Edit(Booking),
}

impl Desk {
    async fn manage(&self, id: &BookingId, command: &HostCommand) -> Result<Booking, StoreError> {
        self.book
            .manage(id, command, Context { venue: &self.venue, now: clock::now(), weather: Weather::UNKNOWN })
            .await
    }

    /// Sends a command. Success closes any dialog and is announced; failure goes to `on_failure`.
    fn command(&self, id: BookingId, command: HostCommand, on_failure: Callback<String>) {
        let desk = self.clone();
        wasm_bindgen_futures::spawn_local(async move {
            match desk.manage(&id, &command).await {
                Ok(booking) => {
                    desk.show.emit(None);
                    desk.announce.emit(format!("Saved. {}, {}.", list::title(&booking), list::outline(&booking)));
                }
                Err(error) => on_failure.emit(format!("Nothing was changed. {error}")),
            }
        });
    }

    /// A handler that opens a dialog.
    fn opener<Event>(&self, panel: Panel) -> Callback<Event> {
        self.show.reform(move |_| Some(panel.clone()))
    }

    /// The dialog for a new booking, with the usual size and length.
    fn new_booking(&self, source: Source, date: Date, time: ClockTime, tables: Vec<TableNumber>) -> Panel {
        let (name, phone, email, notes, items) = Default::default();
        let request = Request { date, time, guests: 2, tables, name, phone, email, notes, items, revision: None };
        Panel::New(source, Entry { request, minutes: self.venue.restaurant.hours.sitting_minutes })
    }
}
