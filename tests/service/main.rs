//! The shared book, as real processes on a real PostgreSQL: `scripts/test service`.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../support/suites/mod.rs"]
mod suites;
#[path = "../support/mod.rs"]
mod support;

mod clock;
mod cluster;
mod described;
mod harness;

mod after_booking;
mod availability;
mod backup;
mod client;
mod consents;
mod diners;
mod faults;
mod guards;
mod guest_records;
mod guests;
mod history;
mod holds;
mod hosted_database;
mod house_rules;
mod large_book;
mod mail;
mod payments;
mod plain_pages;
mod publishing;
mod released;
mod running;
mod seating;
mod seats;
mod site;
mod soak;
mod staff;
mod store;
mod trade;
mod under_load;
mod weather;
