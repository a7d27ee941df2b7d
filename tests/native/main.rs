//! Tests of the rules and of the native tool, in one binary so that it is linked once.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../support/mod.rs"]
mod support;

mod harness;

mod booking;
mod drafts;
#[path = "../support/encodings.rs"]
mod encodings;
mod house_files;
mod house_rules;
mod moving_in;
mod owner_files;
mod phones;
mod puzzle;
mod released;
mod seating;
mod spaceship;
mod steps;
mod studio;
mod swingy;
mod trade;
mod treasure;
