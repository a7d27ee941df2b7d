//! Shadow Treasure's rules, its files and its command.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../../tests/support/harness.rs"]
mod harness;

mod editing;
mod files;
mod playing;
mod properties;
mod rules;

use treasure::rules::{Log, Recording, Tomb, catalogue};

/// A tomb from rows that are separated by spaces.
fn tomb(rows: &str) -> Tomb {
    Tomb::read(rows.replace(' ', "\n").as_bytes()).unwrap()
}

/// The lines of one log of a run.
fn log(rows: &str, log: Log) -> Vec<String> {
    Recording::of(tomb(rows)).text(log).lines().map(String::from).collect()
}

fn shipped(name: &str) -> Tomb {
    Tomb::read(&std::fs::read(harness::in_checkout(&catalogue::path(name))).unwrap()).unwrap()
}
