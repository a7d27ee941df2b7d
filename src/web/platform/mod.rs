//! The browser, behind small types.
//!
//! Nothing here throws or panics when the browser says no, and whatever listens or runs stops
//! when it is dropped.

pub(crate) mod back;
pub mod bundle;
pub mod channel;
pub mod clock;
pub mod database;
pub mod files;
pub mod http;
pub mod language;
mod language_choice;
pub mod location;
pub mod markdown;
mod names;
pub mod page;
pub mod persistence;
pub mod random;
pub mod storage;
pub mod worker;

pub use back::BackGuard;
pub use persistence::{ask, is_apart_from_the_browser};
