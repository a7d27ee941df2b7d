//! What every store must do for the host. Each test is given an empty one.

use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Command, Refusal, Request, Source, Status};
use exchange::backup::Archive;
use restaurant::TableNumber;

use crate::support::{FRIDAY, id, on_friday, request, tables, venue, venue_with};

async fn manage(store: &impl HostStore, number: u128, command: HostCommand) -> Result<Booking, StoreError> {
    store.manage(&id(number), &command, on_friday(&venue())).await
}

async fn enter(store: &impl HostStore, number: u128, source: Source, request: Request) -> Result<Booking, StoreError> {
    manage(store, number, HostCommand::Enter { source, form: HostForm::new(request, 120) }).await
}

async fn everything(store: &impl HostStore) -> Vec<Booking> {
    store.list(&Query::Everything).await.unwrap().bookings
}

fn booked(table: u32) -> Result<Booking, StoreError> {
    Err(Refusal::Booked(TableNumber(table)).into())
}

pub async fn the_host_may_bend_the_hours_but_not_share_a_table(store: impl HostStore) {
    let nameless = Request { name: String::new(), phone: String::new(), ..request(FRIDAY, "08:47", 5) };
    assert_eq!(enter(&store, 1, Source::WalkIn, nameless).await.unwrap().status, Status::Arrived);
    assert_eq!(enter(&store, 2, Source::Phone, request(FRIDAY, "10:46", 5)).await, booked(5));
    let joined = Request { guests: 6, tables: tables(&[4, 6]), ..request("2027-06-01", "18:00", 0) };
    enter(&store, 3, Source::Phone, joined.clone()).await.unwrap();
    let crowded = enter(&store, 4, Source::Phone, Request { guests: 7, ..joined }).await;
    assert_eq!(crowded, Err(Refusal::TooFewSeats { seats: 6, guests: 7 }.into()));
}

pub async fn parties_at_one_time_keep_their_places_in_the_list(store: impl HostStore) {
    for (number, table) in [(3, 1), (1, 2), (2, 3)] {
        enter(&store, number, Source::Phone, request(FRIDAY, "18:00", table)).await.unwrap();
    }
    let listed = async || {
        let day = store.list(&Query::Day(FRIDAY.parse().unwrap())).await.unwrap();
        day.bookings.into_iter().map(|booking| booking.id).collect::<Vec<_>>()
    };
    assert_eq!(listed().await, [1, 2, 3].map(id));
    manage(&store, 1, HostCommand::Edit(HostForm::new(request(FRIDAY, "18:00", 2), 150))).await.unwrap();
    manage(&store, 2, HostCommand::Mark(Status::Arrived)).await.unwrap();
    assert_eq!(listed().await, [1, 2, 3].map(id));
}

pub async fn a_block_keeps_guests_out_until_it_is_lifted(store: impl HostStore) {
    let room = Request { tables: tables(&[1, 2, 3, 4, 5, 6]), ..request(FRIDAY, "17:00", 0) };
    assert_eq!(enter(&store, 1, Source::Block, room).await.unwrap().guests, 0);
    let book = async || store.send(&id(2), &Command::Book(request(FRIDAY, "18:00", 4)), on_friday(&venue())).await;
    assert_eq!(book().await, booked(4));
    manage(&store, 1, HostCommand::Mark(Status::Cancelled)).await.unwrap();
    book().await.unwrap();
}

pub async fn a_no_show_frees_the_table_and_cannot_take_it_back(store: impl HostStore) {
    enter(&store, 1, Source::Phone, request(FRIDAY, "18:00", 4)).await.unwrap();
    manage(&store, 1, HostCommand::Mark(Status::NoShow)).await.unwrap();
    enter(&store, 2, Source::WalkIn, request(FRIDAY, "18:20", 4)).await.unwrap();
    assert_eq!(manage(&store, 1, HostCommand::Mark(Status::Arrived)).await, booked(4));
    manage(&store, 1, HostCommand::Edit(HostForm::new(request(FRIDAY, "18:30", 3), 90))).await.unwrap();
    assert_eq!(manage(&store, 1, HostCommand::Mark(Status::Arrived)).await.unwrap().tables, tables(&[3]));
}

pub async fn a_deck_booking_moves_to_the_best_free_table_indoors(store: impl HostStore) {
    enter(&store, 1, Source::Phone, request(FRIDAY, "18:00", 6)).await.unwrap();
    enter(&store, 2, Source::Phone, request(FRIDAY, "18:00", 18)).await.unwrap();
    let moved = manage(&store, 2, HostCommand::MoveIndoors).await.unwrap();
    assert_eq!((moved.area_name.as_str(), moved.tables), ("Rimu Room", tables(&[11])));
    let crowd = Request { guests: 28, tables: tables(&[13, 14, 15, 16, 17, 19]), ..request(FRIDAY, "18:00", 0) };
    enter(&store, 3, Source::Phone, crowd).await.unwrap();
    assert_eq!(manage(&store, 3, HostCommand::MoveIndoors).await, Err(Refusal::NoRoomIndoors(28).into()));
}

pub async fn the_cap_on_arrivals_binds_guests_alone(store: impl HostStore) {
    let capped = venue_with(&[("<hours ", r#"<hours max-arrivals="4" "#)]);
    let book = async |number, time, table| {
        store.send(&id(number), &Command::Book(request(FRIDAY, time, table)), on_friday(&capped)).await
    };
    book(1, "18:00", 1).await.unwrap();
    book(2, "18:00", 2).await.unwrap();
    assert_eq!(book(3, "18:00", 3).await, Err(Refusal::SlotFull("18:00".parse().unwrap()).into()));
    book(3, "18:30", 3).await.unwrap();
    let entry = HostForm::new(request(FRIDAY, "18:00", 4), 120);
    store.manage(&id(4), &HostCommand::Enter { source: Source::Phone, form: entry }, on_friday(&capped)).await.unwrap();
    store.send(&id(1), &Command::Change(request(FRIDAY, "18:00", 6)), on_friday(&capped)).await.unwrap();
}

pub async fn a_booking_is_found_by_day_name_phone_or_reference(store: impl HostStore) {
    let guest = Request { name: "Mārama O'Neil".into(), phone: "022 555 0199".into(), ..request(FRIDAY, "18:00", 4) };
    let wanted = enter(&store, 1, Source::Phone, guest).await.unwrap();
    enter(&store, 2, Source::Phone, request("2027-01-16", "18:00", 4)).await.unwrap();
    let searches = ["marama oneil", "MĀRAMA", "5550199", "+64 22 555 0199", &wanted.reference.0.to_lowercase()]
        .map(|words| Query::Search(words.into()));
    for query in searches.into_iter().chain([Query::Day(wanted.sitting.date)]) {
        assert_eq!(store.list(&query).await.unwrap().bookings, std::slice::from_ref(&wanted), "{query:?}");
    }
    assert_eq!(store.list(&Query::Search("%".into())).await.unwrap().bookings, []);
}

pub async fn a_restore_merges_as_previewed_and_drops_nothing(store: impl HostStore) {
    let mut own = Vec::new();
    for table in 1..=4 {
        own.push(enter(&store, table.into(), Source::Phone, request(FRIDAY, "18:00", table)).await.unwrap());
    }
    manage(&store, 2, HostCommand::Mark(Status::Arrived)).await.unwrap();
    let stranger = |number, table| Booking { id: id(number), tables: tables(&[table]), ..own[0].clone() };
    let diverged = Booking { guests: 1, ..own[3].clone() };
    let bookings = vec![
        stranger(5, 3),
        stranger(6, 1),
        own[0].clone(),
        own[1].clone(),
        own[2].marked(Status::Cancelled),
        diverged,
    ];
    let backup = bookings.into_iter().map(booking::Record::from).collect::<Archive>();

    let steps = backup.preview(&everything(&store).await, crate::support::friday_morning());
    let outcomes: Vec<_> = steps.iter().map(|(_, outcome)| *outcome).collect();
    use exchange::backup::Outcome::*;
    assert_eq!(outcomes, [Updated, AlreadyThere, AlreadyThere, Clash, Added, Clash]);
    for (step, outcome) in &steps {
        let command = HostCommand::Restore(vec![step.booking.clone().into()]);
        let stored = store.manage(&step.booking.id, &command, on_friday(&venue())).await.unwrap();
        assert_eq!(stored.status == Status::Clash, *outcome == Clash);
    }
    let merged = everything(&store).await;
    assert_eq!(merged.len(), 7);
    assert_eq!(store.find(&id(2)).await.unwrap().unwrap().status, Status::Arrived);
    assert!(
        backup.preview(&merged, crate::support::friday_morning()).iter().all(|(_, outcome)| *outcome == AlreadyThere)
    );
}
