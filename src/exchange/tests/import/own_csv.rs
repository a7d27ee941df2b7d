use booking::host::{HostCommand, HostForm};
use booking::store::{HostStore, MemoryStore};
use booking::{Booking, Request, Source, Status};
use exchange::spreadsheet::spreadsheet;
use pollster::block_on;
use restaurant::Allergen;
use wording::prelude::*;

use super::{import, import_into};
use crate::support::trattoria::{MORNING, at, party, trattoria, with_options};
use crate::support::{id, item};

pub fn book() -> Vec<Booking> {
    let venue = trattoria();
    let store = MemoryStore::default();
    let manage = |number, moment, command| block_on(store.manage(&id(number), &command, at(&venue, moment))).unwrap();
    let enter = |number, source, request, avoids: &[&str]| {
        let avoids = Some(avoids.iter().map(|&word| Allergen(word.into())).collect());
        let form = HostForm::new(Request { avoids, ..request }, 105);
        manage(number, MORNING, HostCommand::Enter { source, form });
    };
    let named = |name: &str, phone: &str, request| Request { name: name.into(), phone: phone.into(), ..request };
    let items = vec![with_options("carbonara", &["large"], 2), item("pesto", 1)];
    let dinner = Request { items, notes: "Cake; \"big\"\nCandles".into(), ..party(4, "19:00", &[3, 4]) };
    enter(1, Source::Online, named("=Ann", "07700900123", dinner), &["tree-nuts", "gluten"]);
    enter(2, Source::Phone, named("'Ofa", "+44 7700 900124", party(2, "12:00", &[1])), &[]);
    enter(3, Source::Block, named("Wedding", "", party(0, "18:00", &[20, 21])), &[]);
    let late = Request { date: "2027-12-31".parse().unwrap(), notes: "12".into(), ..party(2, "00:15", &[2]) };
    enter(4, Source::Phone, named("Bo", "09-555-0142", late), &[]);
    manage(2, "2027-03-06T12:04", HostCommand::Mark(Status::Arrived));
    manage(2, "2027-03-06T13:20", HostCommand::Mark(Status::Left));
    manage(4, MORNING, HostCommand::Mark(Status::Cancelled));
    store.bookings()
}

pub fn exported(book: &[Booking]) -> String {
    String::from_utf8(spreadsheet(&trattoria().restaurant.hours.zone, book).unwrap()).unwrap()
}

#[test]
fn the_csv_gains_its_four_times_and_the_language_after_the_released_columns() {
    let file = exported(&book());
    assert!(file.contains(",Food,Total,Made,End,Arrived,Left,Language\r\n"));
    assert!(file.contains(",0.00,2027-03-02 10:00,2027-03-06 13:45,2027-03-06 12:04,2027-03-06 13:20,\r\n"));
    assert!(file.contains(",0.00,2027-03-02 10:00,2028-01-01 02:00,,,\r\n"));
}

#[test]
fn our_own_csv_comes_back_whole() {
    let mut book = book();
    book[0].lang = "fr".parse().ok();
    book[1].lang = "de-CH".parse().ok();
    let import = import(&exported(&book));
    assert_eq!((import.archive.bookings.len(), &import.remarks), (4, &vec![]));
    for (own, read) in book.iter().zip(import.archive.bookings) {
        assert_eq!(&Booking { id: own.id.clone(), revision: own.revision, ..read }, own);
    }
}

#[test]
fn it_adds_nothing_to_the_book_that_it_came_from_even_after_edits() {
    let mut book = book();
    let file = exported(&book);
    book[0].contact.name = "Anne".into();
    book[0].sitting.date = book[0].sitting.date.plus_days(7);
    let import = import_into(&book, &file);
    assert_eq!((import.archive.bookings.len(), import.already_there), (0, 4));
}

#[test]
fn an_entry_of_the_waitlist_is_not_imported_as_a_booking() {
    for status in [Status::Waitlisted, Status::Offered, Status::Withdrawn, Status::Lapsed] {
        let import = import(&format!("Date,Time,Guests,Status\n2027-03-06,19:00,2,{}\n", status.label()));
        assert_eq!(import.archive.bookings, []);
        assert_eq!(
            import.remarks[0].to_string(),
            "row 2: left out: it is an entry of a waitlist or was never paid for, and is not a booking"
        );
    }
}

#[test]
fn a_file_with_only_the_first_releases_fourteen_columns_comes_back_the_same() {
    let first_columns = |book: &[Booking]| {
        let file = spreadsheet(&trattoria().restaurant.hours.zone, book).unwrap();
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in csv::ReaderBuilder::new().has_headers(false).from_reader(&file[..]).records() {
            writer.write_record(row.unwrap().iter().take(14)).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    };
    let file = first_columns(&book());
    assert_eq!(first_columns(&import(&file).archive.bookings), file);
}
