//! The waitlist's rules.

mod house;
mod one_each;

use booking::board::Board;
use booking::host::{HostCommand, HostForm, Placing};
use booking::{
    Action, AdvanceWaitlist, Booking, Command, Context, Erase, Event, Field, Join, Record, Refusal, Reply, Request,
    Status, WaitRequest,
};
use exchange::backup::{Archive, Outcome};
use pollster::block_on;
use proptest::prelude::*;

use crate::harness::seeded;
use crate::support::trattoria::{PHONE, at, party, steady_weather};
use crate::support::{id, tables, utc};
use house::{House, IN_THE_WAY, wish};

#[test]
fn a_freed_table_is_held_for_the_first_party_that_fits_and_accepting_books_it() {
    let mut house = House::full();
    house.apply(98, &Command::Book(party(8, "12:00", &[19]))).unwrap();
    house.join(1, &wish(1, "12:00", "13:00")).unwrap();
    house.wait(2);
    house.wait(3);
    house.serve();
    assert_eq!((house.statuses([1, 2, 3]), house.covers()), ([Status::Waitlisted; 3], 16));

    house.free_the_table();
    let offer = house.booking(2);
    assert_eq!(house.statuses([1, 2, 3]), [Status::Waitlisted, Status::Offered, Status::Waitlisted]);
    assert_eq!((offer.sitting.time.to_string(), &offer.tables), ("19:00".into(), &tables(&[19])));
    assert_eq!((offer.offer_ends(), house.covers()), (Some(utc("2027-03-02T10:30")), 8));
    assert!(matches!(house.apply(50, &Command::Book(party(8, "19:00", &[19]))), Err(Refusal::Booked(_))));

    house.now = "2027-03-02T10:29";
    let booked = house.apply(2, &Reply::Accept).unwrap();
    assert_eq!((booked.status, booked.made, house.covers()), (Status::Confirmed, utc(house.now), 16));
    house.serve_at("2027-03-02T11:00");
    assert_eq!(house.apply(2, &Reply::Accept), Ok(booked));
    assert_eq!(house.news(2), [Action::Joined, Action::Offered, Action::Booked]);
    assert_eq!(crate::support::replay(&house.record(2).history), Some(house.record(2)));
}

#[test]
fn an_offer_that_runs_out_or_is_turned_down_goes_to_the_next() {
    let mut house = House::offering();
    house.wait(3);
    house.serve_at("2027-03-02T10:29");
    assert_eq!(house.statuses([1, 2]), [Status::Offered, Status::Waitlisted]);
    house.now = "2027-03-02T10:30";
    assert_eq!(house.apply(1, &Reply::Accept), Err(Refusal::NoOffer));

    // One change does both, so the table is never free for anyone else.
    house.apply(1, &AdvanceWaitlist { entries: [1, 2, 3].map(id).into(), ..AdvanceWaitlist::default() }).unwrap();
    assert_eq!(house.statuses([1, 2, 3]), [Status::Lapsed, Status::Offered, Status::Waitlisted]);
    house.apply(2, &Reply::Leave).unwrap();
    house.serve();
    assert_eq!(house.statuses([1, 2, 3]), [Status::Lapsed, Status::Withdrawn, Status::Offered]);
    assert_eq!(house.news(1), [Action::Joined, Action::Offered, Action::Lapsed]);
    assert_eq!(house.news(2), [Action::Joined, Action::Offered]);
}

#[test]
fn the_order_is_that_of_joining() {
    let mut house = House::full();
    house.wait(2);
    house.now = "2027-03-02T10:01";
    house.wait(1);
    house.free_the_table();
    assert_eq!(house.statuses([1, 2]), [Status::Waitlisted, Status::Offered]);
}

#[test]
fn the_time_that_is_offered_is_the_nearest_free_one_in_the_range() {
    let house = House::full();
    house.apply(98, &Command::Book(party(8, "21:30", &[19]))).unwrap();
    house.join(1, &wish(1, "17:30", "21:15")).unwrap();
    house.join(2, &wish(2, "17:30", "21:30")).unwrap();
    house.apply(98, &Command::Cancel).unwrap();
    house.serve();
    assert_eq!(house.statuses([1, 2]), [Status::Waitlisted, Status::Offered]);
    assert_eq!(house.booking(2).sitting.time.to_string(), "21:30");
}

#[test]
fn the_time_to_answer_is_the_owners_rests_at_night_and_ends_with_the_start() {
    for (minutes, freed, ends) in [
        (45, "2027-03-02T21:59", "2027-03-02T22:44"),
        (45, "2027-03-02T22:00", "2027-03-03T08:45"),
        (45, "2027-03-03T07:59", "2027-03-03T08:45"),
        (240, "2027-03-06T17:00", "2027-03-06T19:00"),
    ] {
        let setting = format!(r#"waitlist="true" offer-minutes="{minutes}""#);
        let mut house = House::full_with(&[(r#"waitlist="true""#, &setting)]);
        house.wait(1);
        house.now = freed;
        house.free_the_table();
        assert_eq!(house.booking(1).offer_ends(), Some(utc(ends)), "{freed}");
    }
}

#[test]
fn an_offer_whose_email_has_not_gone_is_made_again_but_not_for_ever() {
    let house = House::offering();
    let serve_at = |moment| house.serve_in(at(&house.venue, moment), &[1]);
    serve_at("2027-03-02T12:00");
    assert_eq!(house.booking(1).offer_ends(), Some(utc("2027-03-02T12:30")));
    serve_at("2027-03-02T12:30");
    assert_eq!(house.statuses([1, 2]), [Status::Offered, Status::Waitlisted]);
    serve_at("2027-03-02T13:00");
    assert_eq!(house.statuses([1, 2]), [Status::Lapsed, Status::Offered]);
}

#[test]
fn no_offer_is_made_at_shorter_notice_than_a_booking_and_an_entry_ends_with_its_times() {
    let mut house = House::full();
    house.join(1, &wish(1, "18:30", "19:00")).unwrap();
    house.wait(2);
    house.now = "2027-03-06T18:20";
    house.free_the_table();
    assert_eq!(house.statuses([1, 2]), [Status::Lapsed, Status::Offered]);
    assert_eq!(house.booking(2).sitting.time.to_string(), "19:30");
    house.now = "2027-03-06T18:45";
    assert_eq!(house.apply(2, &Reply::Accept).unwrap().status, Status::Confirmed);
}

#[test]
fn an_offer_keeps_to_the_cap_on_arrivals() {
    let house = House::full_with(&[(r#"last-sitting="21:30""#, r#"last-sitting="21:30" max-arrivals="9""#)]);
    house.join(1, &WaitRequest { guests: 2, ..wish(1, "19:00", "19:00") }).unwrap();
    house.serve();
    assert_eq!(house.statuses([1]), [Status::Waitlisted]);
    house.free_the_table();
    assert_eq!(house.statuses([1]), [Status::Offered]);
}

#[test]
fn a_table_outside_is_offered_only_in_weather_that_opens_it() {
    let house = House::full();
    let (fine, stormy) = (steady_weather(15.0, 1), steady_weather(15.0, 95));
    let date = "2027-03-02".parse().unwrap();
    let request = WaitRequest { date, guests: 2, area: Some("Terrace".into()), ..wish(1, "19:00", "19:00") };
    let in_fine_weather = Context { weather: &fine, ..house.context() };
    let block = Request { date, ..party(2, "19:00", &[21, 22, 23, 24, 25, 26]) };
    house.apply(98, &crate::support::by_phone(block)).unwrap();
    block_on(house.store.apply(&id(1), &Join { request: &request, is_emailed: true }, in_fine_weather)).unwrap();
    house.apply(98, &HostCommand::Mark(Status::Cancelled)).unwrap();
    house.serve_in(Context { weather: &stormy, ..house.context() }, &[]);
    assert_eq!(house.statuses([1]), [Status::Waitlisted]);
    house.serve_in(in_fine_weather, &[]);
    assert_eq!((house.statuses([1]), house.booking(1).area), ([Status::Offered], "terrace".into()));
}

#[test]
fn the_house_moves_a_party_to_make_an_offer() {
    let house = House::full();
    house.apply(IN_THE_WAY, &Command::Cancel).unwrap();
    for (number, table) in [(17, 17), (18, 18)] {
        let request = Request { phone: format!("07700 9002{number}"), ..party(5, "19:00", &[table]) };
        house.apply(number, &Command::Book(request)).unwrap();
    }
    let any_table = Command::Book(Request { any_table: Some(Default::default()), ..party(5, "19:00", &[]) });
    assert_eq!(house.apply(50, &any_table).unwrap().tables, tables(&[19]));
    house.wait(1);
    house.apply(17, &Command::Cancel).unwrap();
    house.serve();
    assert_eq!((house.booking(1).tables, house.booking(50).tables), (tables(&[19]), tables(&[17])));
}

#[test]
fn joining_is_refused_for_what_could_never_be_booked() {
    let house = House::full();
    let refusal = |request: WaitRequest| house.join(1, &request).unwrap_err();
    let usual = || wish(1, "18:30", "20:00");
    let no_waitlist = Refusal::NoWaitlist { phone: PHONE.into() };
    assert!(matches!(refusal(WaitRequest { guests: 9, ..usual() }), Refusal::OverLargestParty { .. }));
    assert_eq!(refusal(WaitRequest { guests: 0, ..usual() }), Refusal::NoGuests);
    assert!(matches!(refusal(WaitRequest { date: "2027-03-08".parse().unwrap(), ..usual() }), Refusal::Closed { .. }));
    assert!(matches!(refusal(wish(1, "20:00", "18:30")), Refusal::NoSittingBetween { .. }));
    assert!(matches!(refusal(wish(1, "15:30", "17:00")), Refusal::NoSittingBetween { .. }));
    assert!(matches!(refusal(WaitRequest { email: " ".into(), ..usual() }), Refusal::Contact(Field::Email, _)));
    assert_eq!(refusal(WaitRequest { area: Some("cellar".into()), ..usual() }), Refusal::NoArea);
    assert_eq!(refusal(WaitRequest { area: Some("private".into()), guests: 14, ..usual() }), no_waitlist);
    assert_eq!(House::full_with(&[(r#" waitlist="true""#, "")]).join(1, &usual()), Err(no_waitlist));
    assert_eq!(house.store.bookings().len(), 1);
}

#[test]
fn joining_again_makes_no_second_entry_and_entries_count_towards_a_visitors_limit() {
    let house = House::offering();
    assert_eq!(house.wait(1).status, Status::Offered);
    assert_eq!(house.join(1, &wish(1, "18:30", "21:00")), Err(Refusal::KeyReused));
    let same_visitor = wish(2, "18:30", "20:00");
    assert_eq!(house.join(3, &same_visitor), Err(Refusal::AlreadyWaiting(same_visitor.date)));
    let days_before = |days: i64| WaitRequest { date: same_visitor.date.plus_days(-days), ..same_visitor.clone() };
    for (number, days) in (3..=5).zip(1..) {
        let in_the_way = Request { date: days_before(days).date, ..party(8, "19:00", &[19]) };
        house.apply(90 + number, &crate::support::by_phone(in_the_way)).unwrap();
        house.join(number, &days_before(days)).unwrap();
    }
    let booking = Command::Book(Request { phone: same_visitor.phone.clone(), ..party(2, "12:00", &[1]) });
    assert!(matches!(
        house.join(6, &WaitRequest { date: same_visitor.date.plus_days(7), ..same_visitor }),
        Err(Refusal::TooManyBookings { .. })
    ));
    assert!(matches!(house.apply(6, &booking), Err(Refusal::TooManyBookings { .. })));
    house.apply(5, &Reply::Leave).unwrap();
    assert!(house.apply(6, &booking).is_ok());
}

#[test]
fn a_guest_cannot_turn_an_entry_into_a_booking_or_a_booking_into_an_entry() {
    let house = House::offering();
    for number in [1, 2] {
        let request = Request { guests: 2, tables: tables(&[1]), ..Request::of(&house.booking(number)) };
        assert_eq!(house.apply(number, &Command::Change(request)), Err(Refusal::NotYetBooked));
    }
    assert_eq!(house.apply(2, &Command::Book(wish(2, "18:30", "20:00").request())), Err(Refusal::KeyReused));
    assert_eq!(house.apply(2, &Reply::Accept), Err(Refusal::NoOffer));
    assert_eq!(house.apply(IN_THE_WAY, &Reply::Accept), Err(Refusal::NotOnWaitlist));
    assert_eq!(house.apply(2, &Command::Cancel).unwrap().status, Status::Withdrawn);
    assert_eq!(house.apply(2, &Reply::Accept), Err(Refusal::NoOffer));

    house.apply(1, &Reply::Accept).unwrap();
    assert_eq!(house.apply(1, &Reply::Leave), Err(Refusal::NotOnWaitlist));
    assert_eq!(house.apply(1, &Command::Cancel).unwrap().status, Status::Cancelled);
    assert_eq!(house.apply(1, &Reply::Accept), Err(Refusal::NoOffer));
}

#[test]
fn the_host_books_seats_or_removes_an_entry_and_can_take_each_back() {
    let mut house = House::full();
    house.now = "2027-03-06T17:00";
    let entry = house.wait(1);
    let place = |placing: Placing| house.apply(1, &HostCommand::Place(vec![placing])).unwrap();
    let undo = || {
        let back = place(Placing { revision: None, ..Placing::of(&entry) });
        assert_eq!(Booking { revision: 0, ..back }, entry);
    };
    let bookings = house.store.bookings();
    let board = Board { context: house.context(), bookings: &bookings };
    assert_eq!((board.waitlist(), board.booked_from_waitlist(&entry)), (vec![&entry], None));
    assert_eq!(house.apply(1, &HostCommand::Mark(Status::Confirmed)), Err(Refusal::NoTable));
    assert_eq!(house.apply(1, &HostCommand::Mark(Status::NoShow)), Err(Refusal::NotYetBooked));
    assert_eq!(house.apply(IN_THE_WAY, &HostCommand::Mark(Status::Waitlisted)), Err(Refusal::NotOnWaitlist));
    assert_eq!(house.apply(1, &HostCommand::Mark(Status::Cancelled)).unwrap().status, Status::Withdrawn);
    undo();

    house.apply(IN_THE_WAY, &Command::Cancel).unwrap();
    let bookings = house.store.bookings();
    let board = Board { context: house.context(), bookings: &bookings };
    let listed = house.booking(1);
    let booked = place(board.booked_from_waitlist(&listed).unwrap());
    assert_eq!((booked.status, booked.tables), (Status::Confirmed, tables(&[19])));
    assert_eq!(house.news(1).last(), Some(&Action::Booked));
    undo();
    let seat = board.seated_from_waitlist(&listed, entry.sitting.date).unwrap();
    let seated = place(Placing { revision: None, ..seat });
    assert_eq!((seated.status, seated.sitting.time.to_string()), (Status::Arrived, "17:00".into()));
    undo();

    assert_eq!(house.apply(1, &HostCommand::Edit(HostForm::of(&house.booking(1)))).unwrap().status, Status::Confirmed);
    assert_eq!(crate::support::replay(&house.record(1).history), Some(house.record(1)));
}

#[test]
fn a_form_that_was_opened_before_the_party_left_does_not_book_it() {
    let house = House::offering();
    let mut opened = HostForm::of(&house.booking(1));
    opened.request.revision = Some(house.booking(1).revision);
    house.apply(1, &Reply::Leave).unwrap();
    assert_eq!(house.apply(1, &HostCommand::Edit(opened)), Err(Refusal::ChangedMeanwhile));
}

#[test]
fn an_entry_is_restored_and_erased_like_a_booking() {
    let house = House::offering();
    let other = House::full();
    for number in [1, 2] {
        other.apply(number, &HostCommand::Restore(vec![house.record(number)])).unwrap();
    }
    assert_eq!((other.statuses([1]), other.booking(2)), ([Status::Waitlisted], house.booking(2)));
    assert_eq!(house.apply(2, &Erase).unwrap().status, Status::Withdrawn);
    assert!(!house.record(2).has_personal_details());
    other.apply(2, &HostCommand::Restore(vec![house.record(2)])).unwrap();
    assert!(!other.record(2).has_personal_details(), "a later backup brings the erasure with it");
}

#[test]
fn an_entry_that_differs_in_a_backup_is_left_as_the_book_has_it() {
    let house = House::offering();
    let withdrawn = Record::from(Booking { status: Status::Withdrawn, ..house.booking(2) });
    let preview = Archive::from_iter([withdrawn]).preview(&house.store.bookings(), crate::support::friday_morning());
    assert_eq!(preview[0].1, Outcome::AlreadyThere);
}

#[test]
fn an_entry_is_asked_for_a_deposit_when_it_is_booked_and_not_when_it_is_seated() {
    let deposit_as = |status| {
        let house = House::offering();
        assert_eq!(house.booking(1).deposit, None);
        wording::deposit::in_words(&house.apply(1, &HostCommand::Mark(status)).unwrap())
    };
    assert_eq!([Status::Confirmed, Status::Arrived].map(deposit_as), [Some("£80.00 due".into()), None]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_guests_do_the_table_has_one_party_and_no_one_is_passed_over(
        steps in prop::collection::vec((0..4_u8, 1..=5_u128), 1..25),
    ) {
        let house = House::full();
        (1..=5).for_each(|number| drop(house.wait(number)));
        house.free_the_table();
        let mut context = house.context();
        for (step, number) in steps {
            let _ = match step {
                0 => block_on(house.store.apply(&id(number), &Reply::Accept, context)),
                1 => block_on(house.store.apply(&id(number), &Reply::Leave, context)),
                _ => block_on(house.store.apply(&id(number), &Command::Cancel, context)),
            };
            context.now = context.now.plus_minutes(12);
            house.serve_in(context, &[]);
            let statuses = house.statuses([1, 2, 3, 4, 5]);
            let live: Vec<_> = statuses.iter().filter(|status| status.holds_tables() || status.is_on_waitlist()).collect();
            prop_assert!(live.first().is_none_or(|first| first.holds_tables()), "{statuses:?}");
            prop_assert!(live.iter().skip(1).all(|status| **status == Status::Waitlisted), "{statuses:?}");
            let is_offer = |event: &&Event| event.action == Action::Offered;
            prop_assert!(house.record(number).history.iter().filter(is_offer).count() <= 1);
        }
    }
}
