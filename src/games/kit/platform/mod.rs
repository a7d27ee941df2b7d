//! The browser's sound, canvas, frames, input and history, behind small types that stop when they are dropped.

pub mod audio;
pub(crate) mod back;
pub mod canvas;
pub(crate) mod draft_shelf;
pub mod frames;
pub mod input;

pub use draft_shelf::DraftShelf;
