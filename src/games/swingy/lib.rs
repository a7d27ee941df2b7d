//! Swingy: a hero's quest, built as one model, one controller and two views.
//!
//! [`rules`] is the model and [`store`] keeps it in SQLite. [`controller`] is the only way to
//! change either. [`console`] and `view` turn input into its commands and show what it answers.

pub mod console;
pub mod controller;
pub mod rules;
pub mod store;
#[cfg(target_arch = "wasm32")]
pub mod view;
