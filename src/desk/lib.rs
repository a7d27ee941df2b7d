//! The host's desk. `state` is plain Rust, which `view` draws.

pub mod state;
#[cfg(target_arch = "wasm32")]
pub mod view;
