//! In every store, a seated party is present until it is cleared, and a party keeps what the host has given it.

use booking::board::{WayOut, weather_turned};
use booking::host::{HostCommand, HostForm, Placing};
use booking::store::{HostStore, Query};
use booking::{Booking, Command, Context, Record, Refusal, Request, Status};
use exchange::backup::{Archive, Batch, Outcome};
use exchange::import::Sheet;
use restaurant::TableNumber;

use super::floor::Desk;
use crate::support::trattoria::{MORNING, SATURDAY, TODAY, at, party, steady_weather, trattoria, trattoria_with};
use crate::support::{by_phone, id, tables, utc};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_presence_test {
    ($declare:ident) => {
        $declare!(presence::a_cleared_overstayer_cannot_come_back_to_a_table_that_is_in_use);
        $declare!(presence::a_party_that_is_seated_at_midnight_is_on_the_next_days_floor);
        $declare!(presence::an_overstayer_outside_is_brought_in);
        $declare!(presence::no_one_is_imported_or_restored_to_a_table_where_a_party_still_sits);
        $declare!(presence::a_backups_own_seated_parties_come_out_as_they_were);
        $declare!(presence::an_early_party_is_offered_a_free_table_first);
        $declare!(presence::a_guest_takes_joined_tables_and_their_length_to_another_time);
        $declare!(presence::a_request_is_not_accepted_at_a_table_that_is_gone);
    };
}

pub async fn a_cleared_overstayer_cannot_come_back_to_a_table_that_is_in_use(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let (first, next) = (desk.book(1, 2, "17:30", &[3]).await, desk.book(2, 2, "19:45", &[3]).await);
    desk.time = "17:30";
    let first = desk.mark(&first, Status::Arrived).await;
    desk.time = "19:50";
    let cleared = desk.mark(&first, Status::Left).await;
    let back = desk.mark(&cleared, Status::Arrived).await;
    let cleared = desk.mark(&back, Status::Left).await;
    desk.mark(&next, Status::Arrived).await;

    let undo = Placing::of(&cleared).marked(Status::Arrived);
    let taken = Err(Refusal::Booked(TableNumber(3)).into());
    assert_eq!(desk.place(std::slice::from_ref(&undo)).await, taken);
    assert_eq!(desk.manage(1, HostCommand::Mark(Status::Arrived)).await, taken);
    let day = desk.day().await;
    let verdict = desk.board(&day).review(&undo);
    assert_eq!((&verdict.in_the_way[0].id, verdict.ways[0].kind), (&next.id, WayOut::SitElsewhere));
    let moved = desk.place(&verdict.ways[0].placings).await.unwrap();
    assert!(
        moved.status == Status::Arrived
            && moved.tables != first.tables
            && moved.occupies().contains(utc("2027-03-06T19:50"))
    );
}

pub async fn a_party_that_is_seated_at_midnight_is_on_the_next_days_floor(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let late = desk.book(1, 2, "17:30", &[3]).await;
    desk.book(2, 2, "20:00", &[4]).await;
    desk.time = "17:30";
    desk.mark(&late, Status::Arrived).await;
    let context = at(&desk.venue, "2027-03-07T00:02");
    let walk_in = Request { date: "2027-03-07".parse().unwrap(), ..party(2, "00:02", &[3]) };
    let refused = desk.store.manage(&id(3), &by_phone(walk_in.clone()), context).await;
    assert_eq!(refused, Err(Refusal::Booked(TableNumber(3)).into()));
    let floor = async || {
        let listing = desk.store.list(&Query::Floor { date: walk_in.date, now: context.now }).await.unwrap();
        listing.bookings.into_iter().map(|booking| booking.id).collect::<Vec<_>>()
    };
    assert_eq!(floor().await, [id(1)]);
    desk.store.manage(&id(1), &HostCommand::Mark(Status::Left), context).await.unwrap();
    desk.store.manage(&id(3), &by_phone(walk_in.clone()), context).await.unwrap();
    assert_eq!(floor().await, [id(3)]);
}

pub async fn an_overstayer_outside_is_brought_in(store: impl HostStore) {
    let venue = trattoria();
    let manage =
        async |command, time| store.manage(&id(1), &command, at(&venue, &format!("{TODAY}T{time}"))).await.unwrap();
    manage(by_phone(Request { date: TODAY.parse().unwrap(), ..party(2, "12:00", &[21]) }), "10:00").await;
    let seated = manage(HostCommand::Mark(Status::Arrived), "12:00").await;
    let cold = steady_weather(5.0, 0);
    assert!(weather_turned(&seated, Context { weather: &cold, ..at(&venue, "2027-03-02T14:20") }).is_some());
    let inside = manage(HostCommand::BringIn(Vec::new()), "14:20").await;
    assert_eq!((inside.area.as_str(), inside.status), ("sala", Status::Arrived));
    let undo = HostCommand::Place(vec![Placing { revision: Some(inside.revision), ..Placing::of(&seated) }]);
    for _ in 0..2 {
        assert_eq!(manage(undo.clone(), "14:20").await, Booking { revision: inside.revision + 1, ..seated.clone() });
    }
}

pub async fn an_early_party_is_offered_a_free_table_first(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let (cara, early) = (desk.book(1, 2, "17:30", &[3]).await, desk.book(2, 2, "19:30", &[3]).await);
    desk.time = "17:30";
    desk.mark(&cara, Status::Arrived).await;
    desk.time = "19:00";
    let day = desk.day().await;
    let ways = desk.board(&day).review(&Placing::of(&early).marked(Status::Arrived)).ways;
    assert_eq!(ways.iter().map(|way| way.kind).collect::<Vec<_>>(), [WayOut::SitElsewhere, WayOut::Clear]);
    assert_ne!(desk.place(&ways[0].placings).await.unwrap().tables, cara.tables);
}

pub async fn a_guest_takes_joined_tables_and_their_length_to_another_time(store: impl HostStore) {
    let desk = Desk::new(store);
    let moves_to = async |booking: &Booking, time: &str| {
        let request = Request { time: time.parse().unwrap(), ..Request::of(booking) };
        desk.store.send(&booking.id, &Command::Change(request), at(&desk.venue, MORNING)).await
    };
    for (number, joined, minutes) in [(1, [5, 11], 150), (2, [1, 6], 90)] {
        let booking = desk.book(number, 4, "18:00", &joined).await;
        let booking =
            desk.manage(number, HostCommand::Edit(HostForm { minutes, ..HostForm::of(&booking) })).await.unwrap();
        let moved = moves_to(&booking, "18:30").await.unwrap();
        assert_eq!((&moved.tables, moved.sitting.span.minutes()), (&tables(&joined), minutes.into()));
    }
    desk.book(3, 2, "21:00", &[11]).await;
    let booking = desk.store.find(&id(1)).await.unwrap().unwrap();
    assert_eq!(moves_to(&booking, "19:00").await, Err(Refusal::Booked(TableNumber(11)).into()));
}

pub async fn a_request_is_not_accepted_at_a_table_that_is_gone(store: impl HostStore) {
    let mut desk = Desk::new(store);
    desk.book(1, 2, "19:00", &[6]).await;
    let request = desk.manage(1, HostCommand::Mark(Status::Requested)).await.unwrap();
    desk.venue = trattoria_with(&[(r#"<table number="6" seats"#, r#"<table number="66" seats"#)]);
    let accept = Placing::of(&request).marked(Status::Confirmed);
    let gone = Err(Refusal::UnknownTable(TableNumber(6)).into());
    assert_eq!(desk.place(std::slice::from_ref(&accept)).await, gone);
    assert_eq!(desk.manage(1, HostCommand::Mark(Status::Confirmed)).await, gone);
    let day = desk.day().await;
    let way = desk.board(&day).review(&accept).ways.remove(0);
    let accepted = desk.place(&way.placings).await.unwrap();
    assert!(accepted.status == Status::Confirmed && desk.venue.restaurant.table(accepted.tables[0]).is_some());
    assert_eq!(accepted.sitting.date.to_string(), SATURDAY);
}

/// Merges a backup in at 20:10, and returns what its preview said.
async fn merge(desk: &Desk<impl HostStore>, backup: &Archive) -> Vec<Outcome> {
    let (book, context) = (desk.day().await, at(&desk.venue, &format!("{SATURDAY}T20:10")));
    let preview = backup.preview(&book, context.now);
    for Batch { id, command, .. } in Batch::all(&preview, &book, || [7; 16]) {
        desk.store.manage(&id, &command, context).await.unwrap();
    }
    preview.into_iter().map(|(_, outcome)| outcome).collect()
}

async fn statuses(desk: &Desk<impl HostStore>) -> Vec<Status> {
    desk.day().await.iter().map(|booking| booking.status).collect()
}

/// Parties that are seated at table 3, each for half an hour from one of these times.
fn seated_at_table_3(desk: &Desk<impl HostStore>, times: &[&str]) -> Archive {
    let rows: String = times.iter().map(|time| format!("\n{SATURDAY},{time},30,2,Party {time},3,Seated")).collect();
    let sheet = Sheet::read(format!("Date,Time,Length,Guests,Name,Table,Status{rows}").as_bytes()).unwrap();
    sheet.import(None, &desk.venue, &[]).unwrap().archive
}

/// The same parties as a backup has them, and not a spreadsheet.
fn backed_up(Archive { bookings, .. }: Archive) -> Archive {
    (50..).zip(bookings).map(|(number, booking)| Record::from(Booking { id: id(number), ..booking })).collect()
}

pub async fn no_one_is_imported_or_restored_to_a_table_where_a_party_still_sits(store: impl HostStore) {
    let desk = Desk::new(store);
    let rows = seated_at_table_3(&desk, &["17:30", "19:00"]);
    assert_eq!(merge(&desk, &rows).await, [Outcome::Added, Outcome::Clash]);
    for backup in [seated_at_table_3(&desk, &["19:30"]), backed_up(seated_at_table_3(&desk, &["20:00"]))] {
        assert_eq!(merge(&desk, &backup).await, [Outcome::Clash]);
    }
    assert_eq!(statuses(&desk).await, [Status::Arrived, Status::Clash, Status::Clash, Status::Clash]);
}

pub async fn a_backups_own_seated_parties_come_out_as_they_were(store: impl HostStore) {
    let desk = Desk::new(store);
    let backup = backed_up(seated_at_table_3(&desk, &["17:30", "20:00"]));
    assert_eq!(merge(&desk, &backup).await, [Outcome::Added; 2]);
    assert_eq!(statuses(&desk).await, [Status::Arrived; 2]);
}
