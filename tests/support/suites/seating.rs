//! In every store, the house seats a party at any table, and moves such parties to make room.

use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, StoreError};
use booking::{Action, Actor, AnyTable, Booking, Command, Refusal, Request, Status};
use restaurant::{TableNumber, Venue};

use crate::support::trattoria::{MORNING, at, party, trattoria, trattoria_with};
use crate::support::{FRIDAY, by_phone, edited, id, on_friday, request, tables, venue_with};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_seating_test {
    ($declare:ident) => {
        $declare!(seating::a_party_between_two_movable_ones_is_seated_after_one_move);
        $declare!(seating::parties_that_picked_their_tables_stay_at_them);
        $declare!(seating::parties_that_have_arrived_or_are_pinned_stay_too);
        $declare!(seating::a_couple_gives_up_the_last_table_for_four);
        $declare!(seating::a_guest_may_pick_the_table_of_a_party_that_can_sit_elsewhere);
        $declare!(seating::a_movable_party_grows_or_stays_longer_at_another_table);
        $declare!(seating::a_retry_for_any_table_is_the_same_booking_after_a_move);
        $declare!(seating::the_house_keeps_to_minimums_joins_and_ordinary_rooms);
        $declare!(seating::the_owner_says_whether_a_table_must_be_picked);
        $declare!(seating::a_party_comes_in_to_tables_that_can_be_joined);
        $declare!(seating::the_outside_parties_come_in_together_or_not_at_all);
    };
}

type Outcome = Result<Booking, StoreError>;

/// In its Kauri Room, guests have tables 3 and 4 for four people, and table 6 for two.
fn small_room() -> Venue {
    venue_with(&[(r#"number="1" "#, r#"number="1" taken="true" "#), (r#"number="2" "#, r#"number="2" taken="true" "#)])
}

fn at_tables(guests: u32, time: &str, numbers: &[u32]) -> Request {
    Request { guests, tables: tables(numbers), ..request(FRIDAY, time, 0) }
}

fn anywhere_in(area: Option<&str>, command: Command) -> Command {
    edited(command, |request| request.any_table = Some(AnyTable { area: area.map(Into::into) }))
}

async fn any(store: &impl HostStore, number: u128, guests: u32, time: &str) -> Outcome {
    let submission = anywhere_in(Some("kauri"), Command::Book(at_tables(guests, time, &[])));
    store.send(&id(number), &submission, on_friday(&small_room())).await
}

async fn pick(store: &impl HostStore, number: u128, guests: u32, time: &str, table: u32) -> Outcome {
    store.send(&id(number), &Command::Book(at_tables(guests, time, &[table])), on_friday(&small_room())).await
}

async fn manage(store: &impl HostStore, number: u128, command: HostCommand) -> Outcome {
    store.manage(&id(number), &command, on_friday(&small_room())).await
}

async fn table_of(store: &impl HostStore, number: u128) -> u32 {
    store.find(&id(number)).await.unwrap().unwrap().tables[0].0
}

/// Seats a movable party while another, which then cancels, has the table `not`.
async fn any_but(store: &impl HostStore, number: u128, guests: u32, time: &str, not: u32) -> u32 {
    pick(store, 100 + number, guests, time, not).await.unwrap();
    any(store, number, guests, time).await.unwrap();
    manage(store, 100 + number, HostCommand::Mark(Status::Cancelled)).await.unwrap();
    table_of(store, number).await
}

fn is_full(outcome: Outcome) -> bool {
    matches!(outcome, Err(StoreError::Refused(Refusal::NoRoom { .. })))
}

pub async fn a_party_between_two_movable_ones_is_seated_after_one_move(store: impl HostStore) {
    assert_eq!([any_but(&store, 1, 4, "17:00", 4).await, any_but(&store, 2, 4, "20:00", 3).await], [3, 4]);
    let third = any(&store, 3, 4, "18:30").await.unwrap();

    assert_eq!(table_of(&store, 1).await, table_of(&store, 2).await);
    assert_ne!(table_of(&store, 1).await, third.tables[0].0);
    let mut since_booking = Vec::new();
    for (number, time) in [(1, "17:00"), (2, "20:00")] {
        let record = store.record(&id(number)).await.unwrap().unwrap();
        assert_eq!(record.booking.sitting.time.to_string(), time);
        since_booking.extend(record.history[1..].iter().map(|event| (event.action, event.by.clone(), event.news())));
    }
    assert_eq!(since_booking, [(Action::Moved, Actor::House, None)]);
}

pub async fn parties_that_picked_their_tables_stay_at_them(store: impl HostStore) {
    pick(&store, 1, 4, "17:00", 3).await.unwrap();
    pick(&store, 2, 4, "20:00", 4).await.unwrap();
    let nearest = ["18:00", "19:00"].map(|time| time.parse().unwrap());
    let Err(StoreError::Refused(Refusal::NoRoom { guests: 4, nearest: offered })) = any(&store, 3, 4, "18:30").await
    else {
        panic!("the third party was not told that there is no room");
    };
    assert!(nearest.iter().all(|time| offered.contains(time)), "{offered:?}");
    assert_eq!(store.find(&id(3)).await, Ok(None));
}

pub async fn parties_that_have_arrived_or_are_pinned_stay_too(store: impl HostStore) {
    assert_eq!([any_but(&store, 1, 4, "17:00", 4).await, any_but(&store, 2, 4, "20:00", 3).await], [3, 4]);
    manage(&store, 1, HostCommand::Mark(Status::Arrived)).await.unwrap();
    manage(&store, 2, HostCommand::Pin(true)).await.unwrap();
    assert!(is_full(any(&store, 3, 4, "18:30").await));

    manage(&store, 2, HostCommand::Pin(false)).await.unwrap();
    any(&store, 3, 4, "18:30").await.unwrap();
    assert_eq!([table_of(&store, 1).await, table_of(&store, 2).await, table_of(&store, 3).await], [3, 3, 4]);
}

pub async fn a_couple_gives_up_the_last_table_for_four(store: impl HostStore) {
    pick(&store, 1, 4, "18:00", 3).await.unwrap();
    assert_eq!(any_but(&store, 2, 2, "18:00", 6).await, 4);
    assert_eq!(any(&store, 3, 4, "18:00").await.unwrap().tables, tables(&[4]));
    assert_eq!(table_of(&store, 2).await, 6);
    assert!(is_full(any(&store, 4, 2, "18:00").await));
}

pub async fn a_guest_may_pick_the_table_of_a_party_that_can_sit_elsewhere(store: impl HostStore) {
    assert_eq!(any_but(&store, 1, 4, "18:00", 4).await, 3);
    assert_eq!(pick(&store, 2, 4, "18:00", 3).await.unwrap().movable, None);
    assert_eq!(table_of(&store, 1).await, 4);
    assert_eq!(pick(&store, 3, 4, "18:00", 4).await, Err(Refusal::Booked(TableNumber(4)).into()));
    assert_eq!(table_of(&store, 1).await, 4);
}

pub async fn a_movable_party_grows_or_stays_longer_at_another_table(store: impl HostStore) {
    assert_eq!(any(&store, 1, 2, "17:00").await.unwrap().tables, tables(&[6]));
    pick(&store, 2, 4, "17:00", 4).await.unwrap();
    let four = anywhere_in(Some("kauri"), Command::Change(at_tables(4, "17:00", &[])));
    let grown = store.send(&id(1), &four, on_friday(&small_room())).await.unwrap();
    assert_eq!(grown.tables, tables(&[3]));

    pick(&store, 3, 4, "19:00", 3).await.unwrap();
    let longer = HostCommand::Edit(HostForm { minutes: 180, ..HostForm::of(&grown) });
    assert!(is_full(manage(&store, 1, longer.clone()).await));
    manage(&store, 2, HostCommand::Mark(Status::Cancelled)).await.unwrap();
    let stayed = manage(&store, 1, longer).await.unwrap();
    assert_eq!((stayed.tables, stayed.sitting.span.minutes()), (tables(&[4]), 180));
}

pub async fn a_retry_for_any_table_is_the_same_booking_after_a_move(store: impl HostStore) {
    assert_eq!(any_but(&store, 1, 4, "18:00", 4).await, 3);
    pick(&store, 2, 4, "18:00", 3).await.unwrap();
    let again = any(&store, 1, 4, "18:00").await.unwrap();
    assert_eq!((again.tables, again.revision), (tables(&[4]), 1));
}

pub async fn the_house_keeps_to_minimums_joins_and_ordinary_rooms(store: impl HostStore) {
    let venue = trattoria();
    let book = async |number: u128, guests| {
        let request = Request { phone: format!("07700 9005{number:02}"), ..party(guests, "19:00", &[]) };
        store.send(&id(number), &anywhere_in(None, Command::Book(request)), at(&venue, MORNING)).await
    };
    assert_eq!(book(1, 8).await.unwrap().tables, tables(&[19]));
    assert_eq!(book(2, 8).await.unwrap().tables, tables(&[10, 11, 12]));
    assert!(is_full(book(3, 8).await));

    // Six tables for two and six for four are left to couples: not the taken one, the large ones or the terrace.
    for number in 4..16 {
        book(number, 2).await.unwrap();
    }
    assert!(is_full(book(16, 2).await));
    let by_host = store.manage(&id(17), &by_phone(party(5, "19:00", &[])), at(&venue, MORNING)).await.unwrap();
    assert!([tables(&[17]), tables(&[18])].contains(&by_host.tables) && by_host.movable.is_some());
}

pub async fn the_owner_says_whether_a_table_must_be_picked(store: impl HostStore) {
    let venue = trattoria_with(&[(r#"choose-table="optional""#, r#"choose-table="required""#)]);
    let any_table = anywhere_in(None, Command::Book(party(2, "19:00", &[])));
    assert_eq!(store.send(&id(1), &any_table, at(&venue, MORNING)).await, Err(Refusal::NoTable.into()));
    store.send(&id(1), &any_table, at(&trattoria(), MORNING)).await.unwrap();
}

pub async fn a_party_comes_in_to_tables_that_can_be_joined(store: impl HostStore) {
    let venue = trattoria();
    let manage = async |number, command| store.manage(&id(number), &command, at(&venue, MORNING)).await.unwrap();
    manage(1, by_phone(party(40, "19:00", &[7, 8, 9, 12, 13, 14, 15, 16, 17, 18, 19]))).await;
    manage(2, by_phone(party(4, "19:00", &[24]))).await;
    assert_eq!(manage(2, HostCommand::MoveIndoors).await.tables, tables(&[3, 4]));
}

pub async fn the_outside_parties_come_in_together_or_not_at_all(store: impl HostStore) {
    // Inside, that leaves table 4 and the taken tables 5 and 9.
    manage(&store, 9, by_phone(at_tables(14, "18:00", &[1, 2]))).await.unwrap();
    manage(&store, 8, by_phone(at_tables(22, "18:00", &[7, 8, 10, 11, 12]))).await.unwrap();
    manage(&store, 7, by_phone(at_tables(6, "18:00", &[3, 6]))).await.unwrap();
    for (number, guests, table) in [(1, 2, 18), (2, 4, 15), (3, 4, 16), (4, 4, 19)] {
        manage(&store, number, by_phone(at_tables(guests, "18:00", &[table]))).await.unwrap();
    }
    let all_four = HostCommand::BringIn(vec![id(2), id(3), id(4)]);
    assert_eq!(manage(&store, 1, all_four).await, Err(Refusal::NoRoomForAll.into()));
    assert_eq!(table_of(&store, 1).await, 18);

    manage(&store, 1, HostCommand::BringIn(vec![id(2), id(3)])).await.unwrap();
    let mut fours = [table_of(&store, 2).await, table_of(&store, 3).await];
    fours.sort_unstable();
    assert_eq!((table_of(&store, 1).await, fours), (5, [4, 9]));
}
