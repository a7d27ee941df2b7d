//! The seating engine.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/harness.rs"]
mod harness;

mod cases;
mod properties;

use base::time::{Instant, Span};
use restaurant::TableNumber;
use seating::Place;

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
