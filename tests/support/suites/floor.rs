//! In every store, the host changes the floor during a Saturday's service at the trattoria.

use base::time::Instant;
use booking::board::{Board, Stage, WayOut};
use booking::host::{HostCommand, HostForm, Placing};
use booking::store::{HostStore, Query, StoreError};
use booking::{AnyTable, Booking, Refusal, Source, Status};
use restaurant::{TableNumber, Venue};
use wording::prelude::*;

use crate::support::trattoria::{SATURDAY, at, party, trattoria};
use crate::support::{by_phone, id, tables, utc};

/// Calls the macro `$declare` with the name of each test here.
#[macro_export]
macro_rules! for_each_floor_test {
    ($declare:ident) => {
        $declare!(floor::a_seated_party_moves_to_a_table_whose_earlier_sitting_has_ended);
        $declare!(floor::a_table_with_a_seated_party_is_never_free_early_or_late);
        $declare!(floor::arriving_and_leaving_are_timed_and_can_be_undone);
        $declare!(floor::two_parties_swap_on_a_full_floor_once_however_often_it_is_sent);
        $declare!(floor::a_swap_moves_the_next_party_out_of_its_way);
        $declare!(floor::a_placing_from_a_stale_floor_is_refused);
        $declare!(floor::a_refusal_names_who_is_in_the_way_and_each_way_out_is_taken);
        $declare!(floor::a_chair_is_added_only_after_a_warning);
        $declare!(floor::a_request_for_any_table_gives_way_to_the_party_that_has_it);
        $declare!(floor::walk_ins_are_quoted_in_the_order_of_the_queue);
        $declare!(floor::a_caller_is_told_each_time_with_its_table);
        $declare!(floor::one_block_spans_several_rooms);
    };
}

pub type Outcome = Result<Booking, StoreError>;

fn saturday(time: &str) -> Instant {
    utc(&format!("{SATURDAY}T{time}"))
}

/// A desk whose clock the test moves.
pub struct Desk<Store> {
    pub store: Store,
    pub venue: Venue,
    pub time: &'static str,
}

impl<Store: HostStore> Desk<Store> {
    pub fn new(store: Store) -> Self {
        Self { store, venue: trattoria(), time: "10:00" }
    }

    pub async fn manage(&self, number: u128, command: HostCommand) -> Outcome {
        self.store.manage(&id(number), &command, at(&self.venue, &format!("{SATURDAY}T{}", self.time))).await
    }

    pub async fn book(&self, number: u128, guests: u32, time: &str, numbers: &[u32]) -> Booking {
        self.manage(number, by_phone(party(guests, time, numbers))).await.unwrap()
    }

    pub async fn place(&self, placings: &[Placing]) -> Outcome {
        let context = at(&self.venue, &format!("{SATURDAY}T{}", self.time));
        self.store.manage(&placings[0].id, &HostCommand::Place(placings.to_vec()), context).await
    }

    pub async fn mark(&self, booking: &Booking, status: Status) -> Booking {
        self.place(&[Placing::of(booking).marked(status)]).await.unwrap()
    }

    pub async fn day(&self) -> Vec<Booking> {
        self.store.list(&Query::Day(SATURDAY.parse().unwrap())).await.unwrap().bookings
    }

    pub fn board<'a>(&'a self, bookings: &'a [Booking]) -> Board<'a> {
        Board { context: at(&self.venue, &format!("{SATURDAY}T{}", self.time)), bookings }
    }

    /// Blocks the dining room from 17:00 until 23:00, but for some tables.
    pub async fn leave_only(&self, free: &[u32]) {
        let others: Vec<_> = (1..=19).filter(|number| !free.contains(number)).collect();
        let entry = HostForm::new(party(0, "17:00", &others), 360);
        self.manage(99, HostCommand::Enter { source: Source::Block, form: entry }).await.unwrap();
    }
}

pub async fn a_seated_party_moves_to_a_table_whose_earlier_sitting_has_ended(store: impl HostStore) {
    let mut desk = Desk::new(store);
    desk.book(1, 2, "17:30", &[3]).await;
    let mover = desk.book(2, 2, "19:00", &[4]).await;
    desk.time = "19:00";
    let mover = desk.mark(&mover, Status::Arrived).await;
    let to_three = [Placing::of(&mover).at(tables(&[3]))];
    assert!(desk.place(&to_three).await.is_err());

    desk.time = "19:40";
    let moved = desk.place(&to_three).await.unwrap();
    assert_eq!((moved.occupies().start, moved.sitting), (saturday("19:40"), mover.sitting));
}

pub async fn a_table_with_a_seated_party_is_never_free_early_or_late(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let early = desk.book(1, 2, "18:00", &[3]).await;
    let next = desk.book(2, 2, "20:00", &[3]).await;
    desk.time = "17:35";
    let early = desk.mark(&early, Status::Arrived).await;
    let day = desk.day().await;
    let held = desk.board(&day).table(TableNumber(3), saturday("17:35"));
    assert_eq!((held.party, held.next), (Some(&early), Some(&next)));

    desk.time = "20:12";
    assert_eq!(desk.board(&day).table(TableNumber(3), saturday("20:12")).party, Some(&early));
    assert_eq!(
        [&early, &next].map(|party| Stage::of(party, saturday("20:12"))),
        [Stage::Overstaying(12), Stage::Late(12)]
    );
    assert_eq!(desk.board(&day).lengthened(&early, 15).minutes, 147);
    let seat_next = Placing::of(&next).marked(Status::Arrived);
    assert!(desk.place(std::slice::from_ref(&seat_next)).await.is_err());

    let verdict = desk.board(&day).review(&seat_next);
    assert_eq!((verdict.in_the_way, verdict.ways[0].kind), (vec![&early], WayOut::Clear));
    desk.place(&verdict.ways[0].placings).await.unwrap();
    assert_eq!(desk.day().await.iter().map(|party| party.status).collect::<Vec<_>>(), [Status::Left, Status::Arrived]);
}

pub async fn arriving_and_leaving_are_timed_and_can_be_undone(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let booked = desk.book(1, 2, "18:00", &[3]).await;
    desk.time = "18:07";
    let seated = desk.mark(&booked, Status::Arrived).await;
    desk.time = "19:31";
    let gone = desk.mark(&seated, Status::Left).await;
    assert_eq!((gone.arrived, gone.left), (Some(saturday("18:07")), Some(saturday("19:31"))));

    let back = desk.place(&[Placing { revision: Some(gone.revision), ..Placing::of(&seated) }]).await.unwrap();
    assert_eq!(back, Booking { revision: 3, ..seated });
    let undone = desk.place(&[Placing { revision: Some(back.revision), ..Placing::of(&booked) }]).await.unwrap();
    assert_eq!(undone, Booking { revision: 4, ..booked });
}

pub async fn two_parties_swap_on_a_full_floor_once_however_often_it_is_sent(store: impl HostStore) {
    let desk = Desk::new(store);
    desk.leave_only(&[3, 4]).await;
    let one = desk.book(1, 2, "19:00", &[3]).await;
    desk.book(2, 2, "19:30", &[4]).await;
    let day = desk.day().await;
    let board = desk.board(&day);
    let verdict = board.review(&board.moved_to(&one, TableNumber(4)));
    assert_eq!((verdict.is_plain(), verdict.ways[0].kind), (false, WayOut::Swap));
    for _ in 0..2 {
        desk.place(&verdict.ways[0].placings).await.unwrap();
        assert_eq!(desk.day().await[1..].iter().map(|party| party.tables[0].0).collect::<Vec<_>>(), [4, 3]);
    }
}

pub async fn a_swap_moves_the_next_party_out_of_its_way(store: impl HostStore) {
    let mut desk = Desk::new(store);
    desk.leave_only(&[7, 8]).await;
    let late = desk.book(1, 3, "19:15", &[7]).await;
    let seated = desk.book(2, 3, "18:30", &[8]).await;
    desk.book(3, 4, "20:45", &[8]).await;
    desk.time = "19:40";
    desk.mark(&seated, Status::Arrived).await;
    let day = desk.day().await;
    let swap = desk.board(&day).review(&Placing::of(&late).at(tables(&[8]))).ways.remove(0);
    assert_eq!(swap.kind, WayOut::Swap);
    desk.place(&swap.placings).await.unwrap();
    let day = desk.day().await;
    let table_of = |number| desk.board(&day).booking(&id(number)).unwrap().tables[0].0;
    assert_eq!([1, 2, 3].map(table_of), [8, 7, 7]);
}

pub async fn a_placing_from_a_stale_floor_is_refused(store: impl HostStore) {
    let desk = Desk::new(store);
    let seen = desk.book(1, 2, "19:00", &[3]).await;
    desk.mark(&seen, Status::Cancelled).await;
    assert_eq!(desk.place(&[Placing::of(&seen).marked(Status::Arrived)]).await, Err(Refusal::ChangedMeanwhile.into()));
}

pub async fn a_refusal_names_who_is_in_the_way_and_each_way_out_is_taken(store: impl HostStore) {
    let desk = Desk::new(store);
    desk.leave_only(&[3, 4]).await;
    let first = desk.book(1, 2, "18:00", &[3]).await;
    let second = desk.book(2, 2, "20:00", &[3]).await;
    let day = desk.day().await;
    let board = desk.board(&day);
    let verdict = board.review(&board.lengthened(&first, 15));
    assert_eq!(verdict.in_the_way, [&second]);
    assert_eq!(verdict.ways.iter().map(|way| way.kind).collect::<Vec<_>>(), [WayOut::MoveThem, WayOut::SitElsewhere]);
    assert_eq!(desk.place(&verdict.ways[0].placings).await.unwrap().sitting.span.end, saturday("20:15"));
    assert_eq!(desk.day().await[2].tables, tables(&[4]));
}

pub async fn a_request_for_any_table_gives_way_to_the_party_that_has_it(store: impl HostStore) {
    let desk = Desk::new(store);
    desk.leave_only(&[3, 4]).await;
    desk.book(1, 2, "19:00", &[]).await;
    let request = desk.manage(1, HostCommand::Mark(Status::Requested)).await.unwrap();
    desk.book(2, 2, "19:00", &[request.tables[0].0]).await;
    let day = desk.day().await;
    let verdict = desk.board(&day).review(&Placing::of(&request).marked(Status::Confirmed));
    assert_eq!(verdict.ways[0].placings.len(), 1, "{:?}", verdict.ways[0].kind);
}

pub async fn a_chair_is_added_only_after_a_warning(store: impl HostStore) {
    let desk = Desk::new(store);
    let three = desk.book(1, 3, "19:00", &[7]).await;
    let day = desk.day().await;
    let board = desk.board(&day);
    assert_eq!(board.moved_to(&three, TableNumber(4)).tables, tables(&[3, 4]));
    let wanted = board.moved_to(&three, TableNumber(5));
    assert_eq!(
        desk.place(std::slice::from_ref(&wanted)).await,
        Err(Refusal::TooFewSeats { seats: 2, guests: 3 }.into())
    );

    let verdict = board.review(&wanted);
    assert_eq!(verdict.ways[0].cautions.in_words(), "Table 5 would need 1 more chair for 3 people.");
    assert_eq!(desk.place(&verdict.ways[0].placings).await.unwrap().extra_chairs, Some(1));
}

pub async fn walk_ins_are_quoted_in_the_order_of_the_queue(store: impl HostStore) {
    let mut desk = Desk::new(store);
    let date = SATURDAY.parse().unwrap();
    desk.leave_only(&[3, 4]).await;
    let leaving = desk.book(1, 2, "18:00", &[3]).await;
    desk.book(2, 2, "18:30", &[4]).await;
    desk.time = "19:40";
    let quote = desk.board(&desk.day().await).quote(date, 2).unwrap();
    assert_eq!((quote.wait_minutes, quote.tables), (20, tables(&[3])));

    let form = HostForm { waits: true, ..HostForm::new(party(2, "20:00", &[3]), 120) };
    let waiting = desk.manage(3, HostCommand::Enter { source: Source::WalkIn, form }).await.unwrap();
    assert_eq!((waiting.status, waiting.occupancy()), (Status::Waiting, None));
    assert_eq!(desk.board(&desk.day().await).quote(date, 2).unwrap().wait_minutes, 50);

    desk.mark(&leaving, Status::Left).await;
    let day = desk.day().await;
    let board = desk.board(&day);
    let (first, quote) = board.queue(date).remove(0);
    let seated = desk.place(&[board.seated_from_queue(first, quote.as_ref())]).await.unwrap();
    assert_eq!(
        (seated.status, seated.occupies().start, seated.tables),
        (Status::Arrived, saturday("19:40"), tables(&[3]))
    );
}

pub async fn a_caller_is_told_each_time_with_its_table(store: impl HostStore) {
    let mut desk = Desk::new(store);
    desk.leave_only(&[17]).await;
    desk.book(1, 6, "18:00", &[17]).await;
    desk.time = "17:00";
    let times = desk.board(&desk.day().await).free_times(SATURDAY.parse().unwrap(), 5, &AnyTable::default());
    let (first, its_tables) = times.iter().find(|(_, tables)| tables.is_some()).unwrap();
    assert_eq!((times.len(), first.span.start, its_tables), (17, saturday("20:00"), &Some(tables(&[17]))));
}

pub async fn one_block_spans_several_rooms(store: impl HostStore) {
    let desk = Desk::new(store);
    let entry = HostForm::new(party(0, "18:00", &[19, 20, 21]), 240);
    let block = desk.manage(1, HostCommand::Enter { source: Source::Block, form: entry }).await.unwrap();
    assert_eq!(block.area_name, "Dining Room, Private Room, Terrace");
    assert!(desk.manage(2, by_phone(party(2, "19:00", &[21]))).await.is_err());
}
