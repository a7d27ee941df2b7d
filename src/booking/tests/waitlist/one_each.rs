//! One guest never ends with two tables by way of the list.

use booking::host::{HostCommand, Placing};
use booking::{Command, Refusal, Request, Status, WaitRequest};
use exchange::backup::Batch;
use exchange::import::Sheet;
use pollster::block_on;

use super::house::{House, wish};
use crate::support::trattoria::{SATURDAY, party, trattoria_with};

#[test]
fn a_guest_waits_once_for_a_service_however_they_write_their_number() {
    let house = House::full();
    let first = house.wait(1);
    let again = WaitRequest {
        phone: "+44 (0)7700 900101".into(),
        email: "work@example.org".into(),
        ..wish(1, "20:00", "21:00")
    };
    assert_eq!(house.join(2, &again), Err(Refusal::AlreadyWaiting(first.sitting.date)));
    house.apply(98, &Command::Book(Request { phone: "07700 900098".into(), ..party(8, "12:00", &[19]) })).unwrap();
    let lunch = WaitRequest { time: None, ..wish(1, "12:00", "13:00") };
    assert_eq!(house.join(3, &lunch).unwrap().status, Status::Waitlisted);
}

#[test]
fn booking_ends_that_services_entry_and_passes_its_offer_on() {
    let house = House::offering();
    let WaitRequest { name, phone, .. } = wish(1, "18:30", "20:00");
    let book = |number, time| {
        let request = Request { name: name.clone(), phone: phone.clone(), ..party(2, time, &[3]) };
        house.apply(number, &Command::Book(request)).unwrap();
        house.serve();
    };
    book(3, "12:00");
    assert_eq!(house.statuses([1, 2]), [Status::Offered, Status::Waitlisted]);
    book(4, "19:00");
    assert_eq!(house.statuses([1, 2]), [Status::Withdrawn, Status::Offered]);
}

#[test]
fn the_allergies_and_notes_of_an_entry_follow_its_guest_to_their_booking() {
    let house = House::full();
    let [fish, peanuts] = ["fish", "peanuts"].map(|word| restaurant::Allergen(word.into()));
    let entry = WaitRequest { avoids: vec![peanuts.clone()], notes: "Anaphylaxis".into(), ..wish(1, "18:30", "20:00") };
    house.join(1, &entry).unwrap();
    let request = Request { name: entry.name, phone: entry.phone, ..party(2, "21:00", &[3]) };
    let command = Command::Book(Request { avoids: Some(vec![fish.clone()]), ..request });
    let booking = house.apply(2, &command).unwrap();
    assert_eq!(booking.avoids, [fish, peanuts]);
    let record = house.record(2);
    assert_eq!(record.staff_notes, format!("{}: “Anaphylaxis”", record.booking.contact.name));
    assert_eq!(crate::support::replay(&record.history), Some(record));
    assert_eq!(house.apply(2, &command), Ok(booking), "a lost reply");
}

#[test]
fn a_guest_who_has_a_table_in_a_service_cannot_wait_for_a_second() {
    let house = House::full();
    let entry = wish(1, "18:30", "20:00");
    let request = Request { name: entry.name.clone(), phone: entry.phone.clone(), ..party(2, "21:00", &[3]) };
    house.apply(2, &Command::Book(request.clone())).unwrap();
    assert!(matches!(house.join(1, &entry), Err(Refusal::AlreadyBooked { .. })));
    house.apply(2, &Command::Change(Request { time: "12:00".parse().unwrap(), ..request })).unwrap();
    assert_eq!(house.join(1, &entry).unwrap().status, Status::Waitlisted);
}

#[test]
fn no_one_joins_while_a_time_in_their_range_is_free() {
    let house = House::full();
    assert_eq!(house.join(1, &wish(1, "19:00", "21:30")), Err(Refusal::NoNeedToWait("21:30".parse().unwrap())));
    assert!(house.join(1, &wish(1, "19:00", "21:15")).is_ok());
}

#[test]
fn a_visitor_has_one_offer_at_a_time() {
    let house = House::full();
    house.apply(98, &Command::Book(Request { phone: "07700 900098".into(), ..party(8, "12:00", &[19]) })).unwrap();
    house.wait(1);
    house.join(2, &WaitRequest { name: "Another Name".into(), time: None, ..wish(1, "12:00", "12:00") }).unwrap();
    house.apply(98, &Command::Cancel).unwrap();
    house.free_the_table();
    assert_eq!(house.statuses([1, 2]), [Status::Offered, Status::Waitlisted]);
    house.apply(1, &booking::Reply::Leave).unwrap();
    house.serve();
    assert_eq!(house.statuses([2]), [Status::Offered]);
}

#[test]
fn an_offer_of_a_table_that_is_gone_keeps_its_place_on_the_list() {
    let mut house = House::offering();
    house.venue = trattoria_with(&[
        (r#"<join tables="10 11 12" min-guests="6"/>"#, ""),
        (r#"<table number="19""#, r#"<table number="29""#),
    ]);
    house.serve();
    let offer = house.booking(1);
    assert_eq!((offer.status, offer.table_names()), (Status::Offered, vec!["29".to_owned()]));
}

#[test]
fn an_imported_booking_ends_its_guests_entry_and_takes_its_allergies() {
    let house = House::full();
    let peanuts = vec![restaurant::Allergen("peanuts".into())];
    house.join(1, &WaitRequest { avoids: peanuts.clone(), ..wish(1, "18:30", "20:00") }).unwrap();
    house.wait(2);
    house.wait(3);
    let row = |(number, time)| format!("\n{SATURDAY},{time},2,Party {number},07700 90010{number}");
    let rows = [(3, "12:00"), (1, "18:00"), (1, "20:30"), (2, "19:00")].map(row).concat();
    let sheet = Sheet::read(format!("Date,Time,Guests,Name,Phone{rows}").as_bytes()).unwrap();
    let book = house.store.bookings();
    let preview = sheet.import(None, &house.venue, &book).unwrap().archive.preview(&book, house.context().now);
    let Batch { id, command, .. } = Batch::all(&preview, &book, || [7; 16]).remove(0);
    block_on(house.store.apply(&id, &command, house.context())).unwrap();
    house.free_the_table();
    assert_eq!(house.statuses([1, 2, 3]), [Status::Withdrawn, Status::Withdrawn, Status::Offered]);
    let theirs = house.store.bookings().into_iter().filter(|booking| booking.contact.name == "Party 1");
    assert_eq!(theirs.map(|booking| booking.avoids).collect::<Vec<_>>(), vec![peanuts; 3]);
}

#[test]
fn an_entry_is_not_put_back_once_its_guest_has_joined_again() {
    let house = House::full();
    house.wait(1);
    let off = house.apply(1, &HostCommand::Mark(Status::Withdrawn)).unwrap();
    house.join(2, &wish(1, "19:00", "20:30")).unwrap();
    let undo = HostCommand::Place(vec![Placing::of(&off).marked(Status::Waitlisted)]);
    for command in [&undo, &HostCommand::Mark(Status::Waitlisted)] {
        assert_eq!(house.apply(1, command), Err(Refusal::HasJoinedAgain));
    }
    house.apply(2, &booking::Reply::Leave).unwrap();
    assert_eq!(house.apply(1, &undo).unwrap().status, Status::Waitlisted);
}
