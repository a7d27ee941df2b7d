//! What several games need, and nothing else does.

pub mod drafts;
pub mod geometry;
pub mod steps;
pub mod transcript;

#[cfg(target_arch = "wasm32")]
pub mod platform;
#[cfg(target_arch = "wasm32")]
pub mod ui;
