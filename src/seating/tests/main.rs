//! The seating engine.

mod cases;
mod properties;

use hoa_hari::booking::seating::Place;
use hoa_hari::restaurant::TableNumber;
use hoa_hari::time::{Instant, Span};

fn tables(numbers: &[u32]) -> Vec<TableNumber> {
    numbers.iter().copied().map(TableNumber).collect()
}

fn place(numbers: &[u32], seats: u32) -> Place {
    Place { tables: tables(numbers), seats }
}

/// A sitting, from its start in minutes after midnight.
fn sitting(start: i64, minutes: i64) -> Span {
    let start = Instant(0).plus_minutes(start);
    Span { start, end: start.plus_minutes(minutes) }
}
