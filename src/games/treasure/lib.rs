//! Shadow Treasure: an explorer, zombies and sandwiches in a tomb, simulated to the last digit.

pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod view;
