//! The formats in which bookings come and go.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/harness.rs"]
mod harness;
#[path = "../../../tests/support/mod.rs"]
mod support;
mod texts;

mod batches;
mod calendar_file;
mod import;
mod languages;
mod letters;
mod stripe;
