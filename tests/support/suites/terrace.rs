//! In every store, a party in the garden keeps a place inside until its weather is decided.

use booking::host::{HostCommand, HostForm, Placing};
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Command, Context, DecideWeather, Decision, Refusal, Request, Status};
use exchange::backup::Batch;
use exchange::import::Sheet;
use restaurant::TableNumber;

use crate::support::inn::{SATURDAY, TEN_DAYS_BEFORE, inn, party, party_at, warm_day};
use crate::support::trattoria::at;
use crate::support::{by_phone, id, tables, utc};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_terrace_test {
    ($declare:ident) => {
        $declare!(terrace::the_garden_is_booked_only_while_the_room_has_a_place);
        $declare!(terrace::a_place_inside_moves_out_of_the_way);
        $declare!(terrace::a_place_inside_follows_a_change_a_cancellation_and_a_swap);
        $declare!(terrace::with_the_room_full_the_garden_goes_by_the_forecast);
        $declare!(terrace::the_host_decides_for_the_evening_and_takes_that_back);
        $declare!(terrace::a_party_that_sits_down_outside_frees_its_place_inside);
        $declare!(terrace::an_imported_party_is_given_a_place_inside);
    };
}

type Outcome = Result<Booking, StoreError>;

async fn send(store: &impl HostStore, number: u128, command: Command) -> Outcome {
    store.send(&id(number), &command, at(&inn(), TEN_DAYS_BEFORE)).await
}

async fn book(store: &impl HostStore, number: u128, guests: u32, area: &str) -> Outcome {
    send(store, number, Command::Book(party(number, guests, "19:00", area))).await
}

async fn manage(store: &impl HostStore, number: u128, command: HostCommand) -> Outcome {
    store.manage(&id(number), &command, at(&inn(), TEN_DAYS_BEFORE)).await
}

/// From 19:00 the Stube is left with tables 3 and 4, which seat four each.
async fn nearly_fill_the_room(store: &impl HostStore) {
    manage(store, 99, by_phone(party_at(99, 24, "19:00", &[1, 2, 5, 6, 7, 8]))).await.unwrap();
}

async fn stored(store: &impl HostStore, number: u128) -> Booking {
    store.find(&id(number)).await.unwrap().unwrap()
}

async fn inside(store: &impl HostStore, number: u128) -> Vec<u32> {
    stored(store, number).await.fallback.iter().flat_map(|own| &own.tables).map(|table| table.0).collect()
}

fn deciding(decision: Decision, others: &[Booking]) -> HostCommand {
    HostCommand::Weather(DecideWeather { decision, others: others.iter().map(|other| other.id.clone()).collect() })
}

pub async fn the_garden_is_booked_only_while_the_room_has_a_place(store: impl HostStore) {
    nearly_fill_the_room(&store).await;
    let first = book(&store, 1, 4, "garten").await.unwrap();
    let promised = first.fallback.unwrap();
    assert_eq!((&*first.area, &*promised.area, promised.decide_at), ("garten", "stube", utc("2027-07-10T13:00")));
    book(&store, 2, 4, "garten").await.unwrap();
    assert_eq!(book(&store, 3, 2, "garten").await, Err(Refusal::NoShelter("Biergarten".into()).into()));
    assert!(matches!(book(&store, 4, 2, "stube").await, Err(StoreError::Refused(Refusal::NoRoom { .. }))));
    let by_host = manage(&store, 5, by_phone(party_at(5, 2, "19:00", &[3]))).await;
    assert_eq!(by_host, Err(Refusal::KeptInside(TableNumber(3)).into()));
    assert_eq!(book(&store, 1, 4, "garten").await.unwrap().revision, first.revision, "a retry books nothing");
}

pub async fn a_place_inside_moves_out_of_the_way(store: impl HostStore) {
    nearly_fill_the_room(&store).await;
    let before = book(&store, 1, 4, "garten").await.unwrap();
    let kept = inside(&store, 1).await;
    send(&store, 2, Command::Book(party_at(2, 4, "19:00", &kept))).await.unwrap();
    assert_eq!(inside(&store, 1).await, [7 - kept[0]]);

    let record = store.record(&id(1)).await.unwrap().unwrap();
    assert_eq!((&record.booking.tables, record.history.last().unwrap().news()), (&before.tables, None));
    let noted = Request { notes: "A pram".into(), revision: Some(before.revision), ..Request::of(&before) };
    send(&store, 1, Command::Change(noted)).await.expect("its guest need not have seen that move");
}

pub async fn a_place_inside_follows_a_change_a_cancellation_and_a_swap(store: impl HostStore) {
    book(&store, 1, 2, "garten").await.unwrap();
    let grown = send(&store, 1, Command::Change(party(1, 6, "20:00", "garten"))).await.unwrap();
    assert_eq!(grown.fallback.as_ref().unwrap().decide_at, utc("2027-07-10T14:00"));
    assert!([[7], [8]].map(Vec::from).contains(&inside(&store, 1).await));

    let other = send(&store, 2, Command::Book(party(2, 5, "20:00", "stube"))).await.unwrap();
    manage(&store, 1, HostCommand::Swap { with: other.id, revision: None }).await.unwrap();
    let (came_in, went_out) = (stored(&store, 1).await, stored(&store, 2).await);
    assert_eq!((&*came_in.area, came_in.fallback, &*went_out.area), ("stube", None, "garten"));
    assert_eq!(inside(&store, 2).await, [15 - came_in.tables[0].0]);

    send(&store, 2, Command::Cancel).await.unwrap();
    send(&store, 3, Command::Book(party(3, 6, "20:00", "stube"))).await.expect("its place inside is free again");
    let reinstated = manage(&store, 2, HostCommand::Mark(Status::Confirmed)).await.unwrap();
    assert!(reinstated.occupancy_inside().is_none_or(|own| own.tables.iter().all(|table| table.0 < 7)));
}

pub async fn with_the_room_full_the_garden_goes_by_the_forecast(store: impl HostStore) {
    manage(&store, 99, by_phone(party_at(99, 32, "19:00", &[1, 2, 3, 4, 5, 6, 7, 8]))).await.unwrap();
    let (venue, morning) = (inn(), "2027-07-10T08:00");
    let book = async |is_wet| {
        let context = Context { weather: &warm_day(utc(morning), is_wet), ..at(&venue, morning) };
        store.send(&id(1), &Command::Book(party(1, 4, "19:00", "garten")), context).await
    };
    assert!(matches!(book(true).await, Err(StoreError::Refused(Refusal::Weather { .. }))));
    assert_eq!(book(false).await.unwrap().fallback, None);
}

pub async fn the_host_decides_for_the_evening_and_takes_that_back(store: impl HostStore) {
    nearly_fill_the_room(&store).await;
    let before = [book(&store, 1, 4, "garten").await.unwrap(), book(&store, 2, 3, "garten").await.unwrap()];
    manage(&store, 1, deciding(Decision::Inside, &before[1..])).await.unwrap();
    let after = [stored(&store, 1).await, stored(&store, 2).await];
    assert!(after.iter().all(|own| own.is_brought_in() && own.area == "stube" && own.fallback.is_none()));

    manage(
        &store,
        1,
        HostCommand::Place(before.iter().map(|was| Placing { revision: Some(1), ..Placing::of(was) }).collect()),
    )
    .await
    .unwrap();
    for (number, was) in (1..).zip(&before) {
        let undone = stored(&store, number).await;
        assert_eq!((&undone.tables, undone.decision()), (&was.tables, Some(Decision::Later)));
    }

    assert_eq!(manage(&store, 1, deciding(Decision::Outside, &[])).await.unwrap().tables, before[0].tables);
    book(&store, 3, 4, "stube").await.expect("its place inside is free again");
    assert_eq!(
        manage(&store, 1, deciding(Decision::Later, &[])).await,
        Err(Refusal::NoPlaceInside("Stube".into()).into())
    );
    assert_eq!(manage(&store, 1, deciding(Decision::Inside, &[])).await, Err(Refusal::NoRoomForAll.into()));
    assert_eq!(manage(&store, 3, deciding(Decision::Inside, &[])).await, Err(Refusal::NoWeatherToDecide.into()));
}

pub async fn a_party_that_sits_down_outside_frees_its_place_inside(store: impl HostStore) {
    nearly_fill_the_room(&store).await;
    let booked = book(&store, 1, 4, "garten").await.unwrap();
    let larger = HostForm { request: party_at(1, 12, "19:00", &[24, 25]), ..HostForm::of(&booked) };
    let refused = manage(&store, 1, HostCommand::Edit(larger)).await;
    assert_eq!(refused, Err(Refusal::NoPlaceInside("Stube".into()).into()), "not even the host breaks a promise");
    let (venue, arrived) = (inn(), HostCommand::Mark(Status::Arrived));
    assert_eq!(store.manage(&id(1), &arrived, at(&venue, "2027-07-10T17:00")).await.unwrap().fallback, None);
}

pub async fn an_imported_party_is_given_a_place_inside(store: impl HostStore) {
    let venue = inn();
    let file = format!("Date,Time,Guests,Name,Tables\n{SATURDAY},19:00,6,Out,24\n{SATURDAY},19:00,6,In,7");
    let archive = Sheet::read(file.as_bytes()).unwrap().import(None, &venue, &[]).unwrap().archive;
    for Batch { id, command, .. } in Batch::all(&archive.preview(&[], utc(TEN_DAYS_BEFORE)), &[], || [7; 16]) {
        store.manage(&id, &command, at(&venue, TEN_DAYS_BEFORE)).await.unwrap();
    }
    let book = store.list(&Query::Everything).await.unwrap().bookings;
    let kept: Vec<_> =
        book.into_iter().filter_map(|booking| Some((booking.contact.name, booking.fallback?.tables))).collect();
    assert_eq!(kept, [("Out".into(), tables(&[8]))]);
}
