//! Tests that span crates: the native tool, what releases have stored, and saving over a bad line.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../support/harness.rs"]
mod harness;
#[path = "../support/mod.rs"]
mod support;

#[path = "../../src/guest/tests/bad_line.rs"]
mod bad_line;
#[path = "../support/encodings.rs"]
mod encodings;
mod lost_replies;
mod released;
mod tool;
