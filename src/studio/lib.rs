//! `#/owner`: the studio, in which the owner edits both XML files without seeing them.

pub mod rules;
#[cfg(target_arch = "wasm32")]
pub mod view;
