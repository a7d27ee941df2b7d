//! What the native and the browser tests share: the sample restaurant, a fixed day, and requests.
#![allow(dead_code, reason = "each crate's tests use a part of it")]

pub mod inn;
pub mod trattoria;

use base::time::Instant;
use booking::host::{HostCommand, HostForm};
use booking::store::{MemoryStore, StoreError};
use booking::{
    Action, Booking, BookingId, Command, Context, Decide, Event, Item, Part, Record, Refusal, Request, Source,
};
use restaurant::{Menu, Restaurant, TableNumber, Venue};
use weather::Weather;
use wording::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use base::time::bundled_zones as zones;
#[cfg(target_arch = "wasm32")]
pub use web::platform::clock::browser_zones as zones;

pub const RESTAURANT: &str = include_str!("../fixtures/release-1/xml/restaurant.xml");
pub const MENU: &str = include_str!("../fixtures/release-1/xml/menu.xml");
pub const FRIDAY: &str = "2027-01-15";

/// A moment written like `2027-01-14T20:00`.
pub fn utc(moment: &str) -> Instant {
    let (date, time) = moment.split_once('T').unwrap();
    Instant::utc(date.parse().unwrap(), time.parse().unwrap())
}

/// 09:00 on Friday 15 January 2027 in Auckland.
pub fn friday_morning() -> Instant {
    utc("2027-01-14T20:00")
}

/// The sample restaurant and menu, with each `(from, to)` replaced once in whichever file has it.
pub fn venue_with(edits: &[(&str, &str)]) -> Venue {
    assert!(edits.iter().all(|(from, _)| RESTAURANT.contains(from) || MENU.contains(from)));
    let edit = |file: &str| edits.iter().fold(file.to_owned(), |file, (from, to)| file.replacen(from, to, 1));
    let restaurant = Restaurant::read(edit(RESTAURANT).as_bytes(), zones).unwrap();
    Venue { restaurant, menu: Menu::read(edit(MENU).as_bytes()).unwrap() }
}

pub fn venue() -> Venue {
    venue_with(&[])
}

pub fn on_friday(venue: &Venue) -> Context<'_> {
    Context { venue, now: friday_morning(), weather: Weather::UNKNOWN }
}

pub fn id(number: u128) -> BookingId {
    BookingId::from_random(number.to_be_bytes())
}

pub fn tables(numbers: &[u32]) -> Vec<TableNumber> {
    numbers.iter().copied().map(TableNumber).collect()
}

pub fn item(dish: &str, quantity: u32) -> Item {
    Item { dish: dish.into(), quantity }
}

/// The host's command that enters a phone booking of two hours.
pub fn by_phone(request: Request) -> HostCommand {
    HostCommand::Enter { source: Source::Phone, form: HostForm::new(request, 120) }
}

/// Two people at one table, with no food.
pub fn request(date: &str, time: &str, table: u32) -> Request {
    let blank = Request::new(date.parse().unwrap(), time.parse().unwrap(), 2);
    Request { tables: tables(&[table]), name: "Sample Guest".into(), phone: "021 000 0000".into(), ..blank }
}

/// The same command, with its request edited.
pub fn edited(mut command: Command, edit: impl FnOnce(&mut Request)) -> Command {
    if let Command::Book(request) | Command::Change(request) = &mut command {
        edit(request);
    }
    command
}

/// What a command makes of booking 1, in a book that has only `existing`.
pub fn outcome(command: &impl Decide, existing: Option<&Booking>, context: Context<'_>) -> Result<Booking, Refusal> {
    let store = MemoryStore::from_iter(existing.cloned().map(Record::from));
    pollster::block_on(store.apply(&id(1), command, context)).map_err(|error| match error {
        StoreError::Refused(refusal) => refusal,
        other => panic!("{other:?}"),
    })
}

/// Books into an empty book. A refusal comes back in the words that the guest reads.
pub fn book(context: Context<'_>, request: Request) -> Result<Booking, String> {
    outcome(&Command::Book(request), None, context).map_err(|refusal| refusal.in_words())
}

/// The record that a history tells of: its first state, and then just the parts that each event says it altered.
pub fn replay(history: &[Event]) -> Option<Record> {
    let mut booking = history.first()?.booking.clone();
    let mut staff_notes = history.first()?.staff_notes.clone();
    for event in &history[1..] {
        if event.action == Action::Restored {
            booking = event.booking.clone();
        }
        if event.changed.contains(&Part::StaffNotes) {
            staff_notes = event.staff_notes.clone();
        }
        Part::copy(&event.booking, &mut booking, |part| event.changed.contains(&part));
        booking.revision = event.booking.revision;
    }
    Some(Record { booking, staff_notes, history: history.to_vec() })
}
