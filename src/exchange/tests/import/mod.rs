//! Spreadsheets of bookings, at the trattoria.

mod cells;
mod faults;
mod files;
mod mail;
mod own_csv;
mod seating;
mod tool;
mod twice;
mod workbooks;

use hoa_hari::booking::rules::Booking;
use hoa_hari::booking::rules::desk::{Import, Sheet};

use crate::support::trattoria::trattoria;

const OPEN_TABLE: &str = "\
Visit Date,Visit Time,Guest Name,Phone Number,Size,Status,Table
2027-03-06,06:00 PM,Zoë Ng,07700 900123,2,Confirmed,3
2027-03-14,07:30 PM,\"O'Neil, Sam\",07700 900124,4,Done,7
2027-03-14,12:30 PM,Al Bright,07700 900125,4,No Show,8
";

fn import_into(book: &[Booking], file: &str) -> Import {
    Sheet::read(file.as_bytes()).unwrap().import(None, &trattoria(), book).unwrap()
}

fn import(file: &str) -> Import {
    import_into(&[], file)
}

/// `2027-03-06 18:00 2 Zoë Ng 3 Confirmed`, for each booking.
fn outlines(import: &Import) -> Vec<String> {
    let outline = |booking: &Booking| {
        let Booking { sitting, guests, contact, .. } = booking;
        let tables = booking.table_names().join("+");
        format!("{} {} {guests} {} {tables} {}", sitting.date, sitting.time, contact.name, booking.status_in_words())
    };
    import.archive.bookings.iter().map(outline).collect()
}

fn remarks(import: &Import) -> Vec<String> {
    import.remarks.iter().map(ToString::to_string).collect()
}
