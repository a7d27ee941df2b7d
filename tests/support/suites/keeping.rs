//! In every store, a booking is what its guest was shown, and keeps what it has through everyone's edits.

use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, Query, StoreError};
use booking::{Booking, Command, Refusal, Request, Source};
use restaurant::{TableNumber, Venue};
use wording::prelude::*;

use crate::support::{FRIDAY, by_phone, edited, id, item, on_friday, request, tables, venue, venue_with};

async fn add_a_note(store: &impl HostStore, booking: &Booking, venue: &Venue) -> Result<Booking, StoreError> {
    let change = Command::Change(Request { notes: "A birthday".into(), ..Request::of(booking) });
    store.send(&booking.id, &change, on_friday(venue)).await
}

fn with_the_note(booking: &Booking) -> Result<Booking, StoreError> {
    let mut noted = Booking { revision: booking.revision + 1, ..booking.clone() };
    noted.contact.notes = "A birthday".into();
    Ok(noted)
}

pub async fn a_guests_note_keeps_all_that_the_host_arranged(store: impl HostStore) {
    let venue = venue();
    let arrangements = [
        (request(FRIDAY, "18:00", 5), 120),
        (request(FRIDAY, "18:00", 4), 240),
        (Request { guests: 6, tables: tables(&[10, 11]), ..request(FRIDAY, "18:10", 0) }, 120),
        (Request { tables: tables(&[1, 2]), phone: String::new(), ..request(FRIDAY, "21:30", 0) }, 60),
        (request("2027-06-01", "12:00", 15), 120),
    ];
    for (number, (request, minutes)) in (1..).zip(arrangements) {
        let command = HostCommand::Enter { source: Source::Phone, form: HostForm::new(request, minutes) };
        let booking = store.manage(&id(number), &command, on_friday(&venue)).await.unwrap();
        assert_eq!(add_a_note(&store, &booking, &venue).await, with_the_note(&booking), "arrangement {number}");
    }
}

pub async fn a_longer_sitting_moves_with_its_guest_as_far_as_closing(store: impl HostStore) {
    let venue = venue();
    let entry = HostForm::new(request(FRIDAY, "12:00", 4), 240);
    store.manage(&id(1), &HostCommand::Enter { source: Source::Phone, form: entry }, on_friday(&venue)).await.unwrap();
    for (time, minutes) in [("17:00", 240), ("19:00", 180)] {
        let moved = store.send(&id(1), &Command::Change(request(FRIDAY, time, 4)), on_friday(&venue)).await.unwrap();
        assert_eq!(moved.sitting.span.minutes(), minutes, "{time}");
    }
}

pub async fn a_taken_table_is_the_partys_only_at_its_own_sitting(store: impl HostStore) {
    let venue = venue();
    let booked = store.manage(&id(1), &by_phone(request(FRIDAY, "18:00", 9)), on_friday(&venue)).await.unwrap();
    let change = async |request| store.send(&booked.id, &Command::Change(request), on_friday(&venue)).await;
    assert_eq!(change(Request { guests: 4, ..request(FRIDAY, "18:00", 9) }).await.unwrap().guests, 4);
    let too_small = Refusal::TooSmall { table: TableNumber(9), seats: 4, guests: 5 };
    assert_eq!(change(Request { guests: 5, ..request(FRIDAY, "18:00", 9) }).await, Err(too_small.into()));
    assert_eq!(change(request(FRIDAY, "19:00", 9)).await, Err(Refusal::Taken(TableNumber(9)).into()));
}

pub async fn a_booking_can_still_be_edited_after_the_owner_has_stranded_it(store: impl HostStore) {
    let edits = [
        (r#"number="4""#, r#"number="40""#),
        (r#"number="4" seats="4""#, r#"number="4" seats="2""#),
        ("</hours>", r#"<closed date="2027-01-15"/></hours>"#),
    ];
    for ((number, time), edit) in (1..).zip(["12:00", "15:00", "18:00"]).zip(edits) {
        let party = Command::Book(Request { guests: 4, ..request(FRIDAY, time, 4) });
        let booking = store.send(&id(number), &party, on_friday(&venue())).await.unwrap();
        let edited = venue_with(&[edit]);
        let noted = add_a_note(&store, &booking, &edited).await;
        assert_eq!(noted, with_the_note(&booking), "{edit:?}");
        let shortened = HostCommand::Edit(HostForm { minutes: 90, ..HostForm::of(&noted.unwrap()) });
        assert_eq!(store.manage(&booking.id, &shortened, on_friday(&edited)).await.unwrap().tables, tables(&[4]));
    }
}

pub async fn a_booking_stays_at_its_time_when_the_zone_is_corrected(store: impl HostStore) {
    let book = Command::Book(request(FRIDAY, "19:00", 3));
    store.send(&id(1), &book, on_friday(&venue())).await.unwrap();
    let sydney = venue_with(&[("Pacific/Auckland", "Australia/Sydney")]);
    assert_eq!(store.send(&id(2), &book, on_friday(&sydney)).await, Err(Refusal::Booked(TableNumber(3)).into()));
}

pub async fn a_total_that_has_risen_must_be_agreed_to(store: impl HostStore) {
    let dearer = venue_with(&[(">14.50<", ">18.50<")]);
    let command = Command::Book(Request { items: vec![item("pie", 4)], ..request(FRIDAY, "18:00", 4) });
    let send = async |total| {
        store.send(&id(1), &edited(command.clone(), |request| request.total = total), on_friday(&dearer)).await
    };
    let refused = send(Some(5800)).await.unwrap_err();
    assert!(matches!(refused, StoreError::Refused(Refusal::TotalChanged(_))));
    assert_eq!(refused.in_words(), "Our prices have changed, and the total is now $74.00.");
    assert_eq!(store.list(&Query::Everything).await.unwrap().bookings, []);
    assert_eq!(send(Some(7400)).await.unwrap().order.total().0, 7400);
}

pub async fn a_search_finds_a_guest_however_the_host_types_them(store: impl HostStore) {
    let guests = [("José Müller", "+64 21 555 0199"), ("Søren Đặng", "٠٢٧٤٤٤٠١٤٢")];
    for (number, (name, phone)) in (1..).zip(guests) {
        let request = Request { name: name.into(), phone: phone.into(), ..request(FRIDAY, "18:00", number) };
        store.send(&id(number.into()), &Command::Book(request), on_friday(&venue())).await.unwrap();
    }
    let jose = [
        "jose muller",
        "Müller, José",
        "Jose\u{301}",
        "021 555",
        "0064 21 555",
        "０２１５５５０１９９",
        "muller 021 555",
    ];
    let soren = ["dang soren", "027 444", "+64 27 444", "+64274440142"];
    for (searches, name) in [(&jose[..], guests[0].0), (&soren, guests[1].0)] {
        for &words in searches {
            let found = store.list(&Query::Search(words.into())).await.unwrap().bookings;
            assert_eq!(found.iter().map(|booking| &booking.contact.name).collect::<Vec<_>>(), [name], "{words}");
        }
    }
    assert_eq!(store.list(&Query::Search("jose dang".into())).await.unwrap().bookings, []);
}
