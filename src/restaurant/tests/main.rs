//! The owner's files, as people save them.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/harness.rs"]
mod harness;
#[path = "../../../tests/support/mod.rs"]
mod support;

mod owner_files;
mod pages;
