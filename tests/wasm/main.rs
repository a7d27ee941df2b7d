//! Tests that need a browser: `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[path = "../support/suites/mod.rs"]
mod suites;
#[path = "../support/mod.rs"]
mod support;

mod device_store;
#[path = "../support/encodings.rs"]
mod encodings;
mod platform;
