//! The guest's pages, and the frame of the site. `state` is plain Rust, which `view` draws.

#[cfg(target_arch = "wasm32")]
pub mod site;
pub mod state;
#[cfg(target_arch = "wasm32")]
mod view;
