use booking::{Booking, BookingId};
use exchange::backup::Outcome;

use super::{OPEN_TABLE, import, import_into, remarks};
use crate::support::id;

#[test]
fn two_rows_that_are_just_alike_are_two_bookings() {
    let once = "Date,Time,Guests,Name\n2027-03-06,19:00,2,Ann\n";
    let twice = format!("{once}2027-03-06,19:00,2,Ann\n");
    let both = import(&twice).archive.bookings;
    assert!(both[0].id != both[1].id && both[0].reference != both[1].reference && both[0].tables != both[1].tables);
    assert_eq!(import_into(&both, &twice).already_there, 2);
    let one_more = import_into(&import(once).archive.bookings, &twice);
    assert_eq!((one_more.already_there, one_more.archive.bookings.len()), (1, 1));
}

#[test]
fn a_later_export_adds_only_its_new_rows_and_points_out_a_cancellation() {
    let book = import(OPEN_TABLE).archive.bookings;
    let later = OPEN_TABLE.replace("Confirmed,3", "Cancelled,").replace("2027-03-14", "14 March 2027");
    let later = import_into(&book, &format!("{later}2027-03-20,06:00 PM,Zoë Ng,07700 900123,2,Confirmed,3"));
    assert_eq!((later.already_there, later.archive.bookings.len()), (3, 1));
    assert_eq!(
        remarks(&later),
        ["row 2 (Zoë Ng): it is cancelled here, but stands in the book, which is left as it is"]
    );
}

#[test]
fn a_booking_that_the_host_has_typed_in_is_not_added_again() {
    let typed_in = Booking { id: id(1), ..import(OPEN_TABLE).archive.bookings.remove(0) };
    assert_eq!(import_into(&[typed_in], OPEN_TABLE).already_there, 1);
}

#[test]
fn rows_with_no_name_are_told_apart_by_their_tables() {
    let room = |table| format!("VisitDate,VisitTime,PartySize,Tables\n2027-03-06,19:00,2,{table}");
    assert_eq!(import_into(&import(&room(3)).archive.bookings, &room(4)).already_there, 0);
}

#[test]
fn the_tools_backup_adds_nothing_to_a_book_that_imported_the_same_rows() {
    let backup = import(OPEN_TABLE).archive;
    let stored = |booking: &Booking| Booking {
        id: BookingId(format!("{}-{}", booking.id, id(7))),
        tables: crate::support::tables(&[9]),
        ..booking.clone()
    };
    let book: Vec<_> = backup.bookings.iter().map(stored).collect();
    assert_eq!(
        backup
            .preview(&book, crate::support::friday_morning())
            .iter()
            .filter(|(_, outcome)| *outcome == Outcome::AlreadyThere)
            .count(),
        3
    );
}

#[test]
fn an_allergy_that_a_later_export_adds_is_pointed_out() {
    let file = |allergy| format!("Date,Time,Guests,Name,Allergies\n2027-03-20,19:00,2,Ada,{allergy}");
    let later = import_into(&import(&file("None")).archive.bookings, &file("Peanut"));
    assert_eq!(remarks(&later), ["row 2 (Ada): it avoids peanuts here, but not in the book. Add that to the booking"]);
}
