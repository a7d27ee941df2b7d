//! Trading Post.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../../tests/support/harness.rs"]
mod harness;

mod commands;
mod files;
mod hosted;
mod invariants;
mod link;
mod offers;
mod quests;
mod sort;
mod steps;
mod table;
mod taps;
mod trades;
mod warnings;
