//! The rules of the book.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/harness.rs"]
mod harness;
#[path = "../../../tests/support/suites/mod.rs"]
mod suites;
#[path = "../../../tests/support/mod.rs"]
mod support;

mod deposits;
mod diners;
mod food;
mod host;
mod host_form;
mod hours;
mod house_rules;
mod inn;
mod money;
mod news;
mod own_text;
mod owners_edits;
mod reminders;
mod reports;
mod seats;
mod sent_link;
mod sittings;
mod store;
mod stranded;
mod tables;
mod terrace;
mod waitlist;
