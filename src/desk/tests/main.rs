//! The desk's state: a press on the floor, what is said of it, and Undo.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/mod.rs"]
mod support;

use booking::host::{HostCommand, Placing};
use booking::store::{HostStore, Listing, MemoryStore, Query, StoreError};
use booking::{Booking, Refusal, Request, Status};
use desk::state::{FloorCommand, Input, Modal, Screen, Toast};
use pollster::block_on;
use restaurant::Venue;

use support::{FRIDAY, by_phone, id, on_friday, request, tables, venue};

/// A desk whose book has Ann at table 3 and Bob at table 4, both at 18:00.
struct Desk {
    venue: Venue,
    store: MemoryStore,
    screen: Screen,
}

impl Desk {
    fn new() -> Self {
        let desk = Self { venue: venue(), store: MemoryStore::default(), screen: Screen::default() };
        desk.enter(1, "Ann", 3);
        desk.enter(2, "Bob", 4);
        desk
    }

    fn enter(&self, number: u128, name: &str, table: u32) {
        let command = by_phone(Request { name: name.into(), ..request(FRIDAY, "18:00", table) });
        block_on(self.store.manage(&id(number), &command, on_friday(&self.venue))).unwrap();
    }

    fn day(&self) -> Listing {
        block_on(self.store.list(&Query::Day(FRIDAY.parse().unwrap()))).unwrap()
    }

    fn party(&self, number: u128) -> Booking {
        self.day().bookings.into_iter().find(|booking| booking.id == id(number)).unwrap()
    }

    fn update(&mut self, input: Input<'_>) -> Option<FloorCommand> {
        self.screen.update(input, on_friday(&self.venue))
    }

    fn propose(&mut self, wanted: Placing) -> Option<FloorCommand> {
        self.update(Input::Propose(wanted, &self.day()))
    }

    /// Does what the view does with a command.
    fn deliver(&mut self, command: FloorCommand) {
        let answer = block_on(self.store.manage(&command.id, &command.command, on_friday(&self.venue)));
        let day = self.day();
        let is_moved = |now: &&Booking| command.parties[1..].iter().any(|was| was.id == now.id && was != *now);
        let moved = day.bookings.iter().filter(is_moved).cloned().collect();
        match answer {
            Ok(booking) => self.update(Input::Done { command, booking: &booking, moved }),
            Err(error) => self.update(Input::Failed { command, error, day: Some(&day) }),
        };
    }

    fn undo(&mut self) {
        let Toast::Done(_, Some(undo)) = self.screen.toast() else { panic!("{:?}", self.screen.toast()) };
        let undo = self.update(Input::Send(undo)).unwrap();
        self.deliver(undo);
    }

    fn words(&self) -> String {
        let (Toast::Done(words, _) | Toast::Trouble(words, _)) = self.screen.toast() else { return String::new() };
        words
    }
}

#[test]
fn a_plain_move_is_sent_at_once_and_can_be_undone_once() {
    let mut desk = Desk::new();
    let command = desk.propose(Placing::of(&desk.party(1)).at(tables(&[6]))).unwrap();
    assert_eq!(desk.screen.toast(), Toast::Sending(id(1)));
    desk.deliver(command);
    assert_eq!(desk.words(), "Saved. Ann, Friday 15 January, 18:00, table 6, confirmed.");
    desk.undo();
    assert_eq!(desk.party(1).tables, tables(&[3]));
    assert!(matches!(desk.screen.toast(), Toast::Done(words, None) if words.starts_with("Undone. Ann")));
}

#[test]
fn a_move_onto_another_party_asks_first_and_undo_takes_back_both_sides_of_a_swap() {
    let mut desk = Desk::new();
    let [ann, bob] = [(1, 4), (2, 3)].map(|(party, table)| Placing::of(&desk.party(party)).at(tables(&[table])));
    assert_eq!(desk.propose(ann.clone()), None);
    assert!(matches!(&desk.screen.modal, Some(Modal::Ways(wanted, _)) if *wanted == ann));

    let swap = FloorCommand::placing(vec![ann, bob], &[], &desk.day()).unwrap();
    let swap = desk.update(Input::Send(swap)).unwrap();
    assert_eq!(desk.screen.modal, None);
    desk.deliver(swap);
    assert!(desk.words().ends_with(" Bob: table 3."), "{}", desk.words());
    desk.undo();
    assert_eq!([1, 2].map(|party| desk.party(party).tables), [tables(&[3]), tables(&[4])]);
}

#[test]
fn only_a_request_that_is_being_accepted_can_be_declined_instead() {
    let mut day = Desk::new().day();
    let accept = Placing::of(&day.bookings[0]).marked(Status::Confirmed);
    assert_eq!(FloorCommand::declining(&accept, &day), None);
    day.bookings[0].status = Status::Requested;
    let declined = Placing::of(&day.bookings[0]).marked(Status::Declined);
    assert_eq!(FloorCommand::declining(&accept, &day).unwrap().command, HostCommand::Place(vec![declined]));
}

#[test]
fn an_undo_onto_a_table_that_has_gone_offers_the_ways_round() {
    let mut desk = Desk::new();
    let cancel = desk.propose(Placing::of(&desk.party(1)).marked(Status::Cancelled)).unwrap();
    desk.deliver(cancel);
    desk.enter(3, "Cara", 3);
    desk.undo();
    assert!(matches!(&desk.screen.modal, Some(Modal::Ways(wanted, _)) if wanted.id == id(1)));
    assert_eq!(
        desk.screen.toast(),
        Toast::Trouble("Ann: Nothing was changed. Table 3 is booked at that time.".into(), None)
    );
}

#[test]
fn a_press_with_no_answer_stays_in_doubt_and_in_view_until_the_book_has_judged_it() {
    let mut desk = Desk::new();
    let command = desk.propose(Placing::of(&desk.party(1)).at(tables(&[6]))).unwrap();
    desk.update(Input::Failed { command, error: StoreError::Unanswered("No answer.".into()), day: None });
    let other = desk.propose(Placing::of(&desk.party(2)).marked(Status::Cancelled)).unwrap();
    desk.deliver(other);
    desk.screen.announce(Toast::None);

    for (error, words) in [
        (StoreError::Unavailable("Busy.".into()), "Ann: We could not tell yet"),
        (Refusal::ChangedMeanwhile.into(), "Ann: Nothing was changed."),
    ] {
        let Toast::Trouble(_, Some(again)) = desk.screen.toast() else { panic!("{:?}", desk.screen.toast()) };
        let command = desk.update(Input::Send(again)).unwrap();
        desk.update(Input::Failed { command, error, day: None });
        assert!(desk.words().starts_with(words), "{}", desk.words());
    }
    desk.screen.announce(Toast::None);
    assert_eq!(desk.screen.toast(), Toast::None);
}

#[test]
fn undo_gives_back_the_place_on_the_waitlist_that_a_table_had_ended() {
    let mut desk = Desk::new();
    desk.venue.restaurant.online.waitlist = true;
    let request = desk.party(1).marked(Status::Requested);
    let (from, until, within) = (request.sitting.time, request.sitting.time, Default::default());
    let wait = booking::Wait { from, until, within, joined: request.made, is_emailed: false, offer_ends: None };
    let entry = Booking {
        id: id(3),
        reference: booking::Reference("WAIT-3".into()),
        tables: Vec::new(),
        waitlist: Some(Box::new(wait)),
        ..request.marked(Status::Waitlisted)
    };
    let restore = HostCommand::Restore(vec![request.into(), entry.into()]);
    block_on(desk.store.manage(&id(1), &restore, on_friday(&desk.venue))).unwrap();
    let statuses = |desk: &Desk| [1, 3].map(|number| desk.party(number).status);

    let accept = desk.propose(Placing::of(&desk.party(1)).marked(Status::Confirmed)).unwrap();
    desk.deliver(accept);
    assert_eq!(statuses(&desk), [Status::Confirmed, Status::Withdrawn]);
    let Toast::Done(_, Some(undo)) = desk.screen.toast() else { panic!("no Undo") };
    desk.deliver(undo);
    assert_eq!(statuses(&desk), [Status::Requested, Status::Waitlisted]);
}
