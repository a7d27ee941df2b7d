//! Booking a table and pre-ordering food.

#[cfg(target_arch = "wasm32")]
pub mod desk;
pub mod rules;
pub mod store;
#[cfg(target_arch = "wasm32")]
pub mod view;
