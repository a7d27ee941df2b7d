//! Spreadsheets of bookings, at the trattoria.

mod cells;
mod faults;
mod files;
mod languages;
mod mail;
mod own_csv;
mod seating;
mod twice;
mod workbooks;

use booking::Booking;
use exchange::import::{Import, Sheet};
use wording::prelude::*;

use crate::support::trattoria::{OPEN_TABLE, trattoria};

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
