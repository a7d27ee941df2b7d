//! The browser, behind small types.
//!
//! Nothing here throws or panics when the browser says no, and whatever listens or runs stops
//! when it is dropped.

pub mod audio;
pub mod bundle;
pub mod canvas;
pub mod channel;
pub mod clock;
pub mod database;
pub mod files;
pub mod frames;
pub mod http;
pub mod input;
pub mod location;
mod names;
pub mod page;
pub mod random;
pub mod storage;
pub mod worker;
