use booking::Status;

use super::{Sheet, import, import_into, outlines, remarks};
use crate::support::trattoria::trattoria_with;

const HEADER: &str = "Date,Time,Guests,Name,Table,Area,Status";

fn saturday(rows: &[&str]) -> String {
    rows.iter().fold(HEADER.into(), |file, row| format!("{file}\n2027-03-06,{row}"))
}

#[test]
fn a_row_with_no_table_is_seated_after_those_that_name_theirs() {
    let import = import(&saturday(&["19:00,6,Ann", "19:00,6,Bo,17", "19:00,4,Cy,,terrace"]));
    let bookings = &import.archive.bookings;
    assert_eq!((bookings[0].table_names(), bookings[1].table_names()), (vec!["18".into()], vec!["17".into()]));
    assert_eq!(bookings[2].area_name, "Terrace");
    assert_eq!(bookings.iter().map(|booking| booking.movable.is_some()).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(import.remarks, []);
}

#[test]
fn rows_share_a_shared_table_up_to_its_seats() {
    let venue = trattoria_with(&[(r#"<table number="19""#, r#"<table shared="true" number="19""#)]);
    let file = saturday(&["19:00,4,Ann,19", "19:00,4,Bo,19", "19:30,4,Cy,19"]);
    let import = Sheet::read(file.as_bytes()).unwrap().import(None, &venue, &[]).unwrap();
    let statuses: Vec<_> = import.archive.bookings.iter().map(|booking| booking.status).collect();
    assert_eq!(statuses, [Status::Confirmed, Status::Confirmed, Status::Clash]);
}

#[test]
fn the_engine_moves_earlier_rows_to_make_room() {
    // Only table 19 and the join of 10 to 12 seat eight. Ann and Bo could share one, which leaves the other for Cy.
    let rows = ["17:30,8,Ann", "20:00,8,Bo,19", "19:00,8,Cy"];
    let import = import(&saturday(&rows));
    assert_eq!(remarks(&import), [""; 0]);
    assert_eq!(outlines(&import)[0], "2027-03-06 17:30 8 Ann 19 Confirmed");
}

#[test]
fn a_clash_is_kept_and_flagged_and_names_who_is_in_the_way() {
    let rows = ["19:00,2,Ann,3", "20:00,2,Bo,3", "19:00,2,Cy,3,,Cancelled", "19:00,30,Di"];
    let first = import(&saturday(&rows));
    let statuses: Vec<_> = first.archive.bookings.iter().map(|booking| booking.status).collect();
    assert_eq!(statuses, [Status::Confirmed, Status::Clash, Status::Cancelled, Status::Clash]);
    let expected = [
        "row 3 (Bo): needs a table: at 20:00 on Saturday 6 March 2027, table 3 clashes with row 2 (Ann)",
        "row 5 (Di): needs a table: no table for 30 is free at 19:00 on Saturday 6 March 2027",
    ];
    assert_eq!(remarks(&first), expected);

    let book = &first.archive.bookings;
    let second = import_into(book, &saturday(&["18:00,2,Ed,3"]));
    assert!(remarks(&second)[0].ends_with(&format!("clashes with {} in the book", book[0].reference)));
}

#[test]
fn parties_that_have_left_are_spread_over_the_tables_and_never_flagged() {
    let import = import(&saturday(&["19:00,6,Ann,,,Done", "19:00,6,Bo,,,Done", "19:00,30,Cy,,,Done"]));
    let tables: Vec<_> = import.archive.bookings.iter().map(|booking| booking.table_names().concat()).collect();
    assert_eq!((tables, import.remarks), (vec!["17".into(), "18".into(), "20".into()], vec![]));
}

#[test]
fn a_row_that_takes_an_event_past_its_seats_is_pointed_out() {
    let event = r#"<event id="jazz" name="Jazz" date="2027-03-06" time="19:00" minutes="200" area="sala" seats="5"/>"#;
    let venue = crate::support::trattoria::trattoria_with(&[("</restaurant>", &format!("{event}</restaurant>"))]);
    let file = "Date,Time,Guests,Name,Tables,Area\n2027-03-06,19:00,4,Ann,7,\n2027-03-06,19:00,2,Bo,,sala";
    let import = exchange::import::Sheet::read(file.as_bytes()).unwrap().import(None, &venue, &[]).unwrap();
    assert!(import.archive.bookings.iter().all(|booking| booking.sitting.span.minutes() == 200));
    assert_eq!(remarks(&import), ["row 3 (Bo): this makes 6 guests at Jazz, whose limit is 5"]);
}

#[test]
fn a_row_that_names_an_event_is_seated_at_it() {
    let event = r#"<event id="jazz" name="Jazz" date="2027-03-06" time="19:00" minutes="200" area="private"/>"#;
    let venue = crate::support::trattoria::trattoria_with(&[("</restaurant>", &format!("{event}</restaurant>"))]);
    let file = "Date,Time,Guests,Name,Event\n2027-03-06,19:00,12,Ann,jazz\n2027-03-06,19:00,2,Bo,Birthday";
    let import = exchange::import::Sheet::read(file.as_bytes()).unwrap().import(None, &venue, &[]).unwrap();
    let events: Vec<_> = import.archive.bookings.iter().map(|own| (&*own.contact.name, own.event.as_deref())).collect();
    assert_eq!(events, [("Ann", Some("jazz")), ("Bo", None)]);
    assert_eq!(
        remarks(&import),
        ["row 3 (Bo): no event \"Birthday\" starts at that time. It is kept in the staff note"]
    );
}
