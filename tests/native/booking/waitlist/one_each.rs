//! One guest never ends with two tables by way of the list.

use hoa_hari::booking::rules::{Command, Refusal, Request, Status, WaitRequest};

use super::house::{House, wish};
use crate::support::trattoria::{party, trattoria_with};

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
