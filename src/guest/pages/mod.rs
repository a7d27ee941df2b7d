//! The one copy of what a guest sees: plain functions from data to a view, which need no browser.
//!
//! What only the wasm can do is handed in as a view or a callback. A published page hands in a link, a form or nothing.

mod addresses;
pub(crate) mod contact_fields;
pub(crate) mod deposit;
pub mod diners;
pub(crate) mod entry;
pub mod events;
pub mod failure;
pub mod filters;
pub mod form;
pub mod frame;
pub mod front;
pub mod menu;
pub(crate) mod ordered;
pub mod own_page;
pub mod phone_us;
mod picture;
pub mod plain_booking;
pub(crate) mod receipt;
pub(crate) mod summary;

pub use addresses::{Addresses, Reach};
pub use receipt::HAS_WITHDRAWN;
