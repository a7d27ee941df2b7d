//! The book: its rules, and the stores that keep it.

pub mod rules;
pub mod seating;
pub mod store;

// Released paths.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use crate::{desk, guest as view};
