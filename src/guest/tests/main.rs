//! The state of the guest's forms.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/mod.rs"]
mod support;

mod bad_line;
mod checkout;
mod draft;
mod hold_keeper;
mod language;
mod later_edits;
mod slots;
