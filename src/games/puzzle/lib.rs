//! Q-Puzzle: slide each box out through a door of its colour, in levels that players can design.

pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod view;
