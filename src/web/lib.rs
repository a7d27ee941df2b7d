//! The browser behind small types, the components that several pages share, and the stores that a page can use.
#![cfg(target_arch = "wasm32")]

pub mod platform;
pub mod store;
pub mod ui;
pub mod venue;

pub use markup::t_html;
