//! The browser, behind small types.
//!
//! Nothing here throws or panics when the browser says no, and whatever listens or runs stops
//! when it is dropped.

#[doc(hidden)]
pub use crate::games::shared::platform::{audio, canvas, frames, input};

pub(crate) mod back;
pub mod bundle;
pub mod channel;
pub mod clock;
pub mod database;
pub mod files;
pub mod http;
pub mod later;
pub mod location;
mod names;
pub mod page;
pub(crate) mod persistence;
pub mod random;
pub mod storage;
pub mod worker;
