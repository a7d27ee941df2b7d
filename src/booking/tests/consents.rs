//! Who has given a consent, and taking it back.

use booking::{Consent, Request, WithdrawConsents};
use exchange::spreadsheet::{consents, spreadsheet};
use serde_json::json;

use crate::inn::Inn;
use crate::suites::questions::answering;
use crate::support::utc;

fn agreeing(time: &str, email: &str) -> Request {
    let answers = json!({ "news": true, "dog": true });
    let phone = format!("0761 555{}", time.replace(':', ""));
    Request { time: time.parse().unwrap(), email: email.into(), phone, ..answering(2, answers) }
}

#[test]
fn the_export_has_each_guest_once_with_their_latest_wording_and_date() {
    let mut inn = Inn::with(&[]);
    inn.book(1, agreeing("12:00", "ada@example.org")).unwrap();
    inn.book(2, answering(2, json!({ "news": false }))).unwrap();
    inn.now = utc("2027-07-01T10:00");
    inn.book(3, agreeing("18:00", "ADA@example.org")).unwrap();
    let (book, zone) = (inn.store.bookings(), &inn.venue.restaurant.hours.zone);
    let file = String::from_utf8(consents(zone, &Consent::latest_in(&book)).unwrap()).unwrap();
    let [_, row] = file.lines().collect::<Vec<_>>()[..] else { panic!("{file}") };
    assert!(row.contains("news,Schicken Sie mir Neuigkeiten per E-Mail.,2027-07-01 12:00"), "{row}");

    let all = String::from_utf8(spreadsheet(zone, &book).unwrap()).unwrap();
    assert!(all.contains("Question: Kommt ein Hund mit?") && all.contains("Yes,Yes"), "{all}");
}

#[test]
fn one_link_takes_back_the_consents_of_all_a_guests_bookings_and_no_one_elses() {
    let inn = Inn::with(&[]);
    for (number, time, email) in
        [(1, "12:00", "ada@example.org"), (2, "18:00", "Ada@example.org"), (3, "19:00", "bo@example.org")]
    {
        inn.book(number, agreeing(time, email)).unwrap();
    }
    for _ in 0..2 {
        inn.apply(1, &WithdrawConsents::of(&inn.record(1).booking, &inn.store.bookings())).unwrap();
    }
    let standing = [1, 2, 3].map(|number| inn.record(number).booking.consents().count());
    assert_eq!(standing, [0, 0, 1]);
    let record = inn.record(2);
    assert_eq!((record.history.len(), record.booking.answered().count()), (2, 1));
}
