//! The browser's sound, canvas, frames and input, behind small types that stop when they are dropped.

pub mod audio;
pub mod canvas;
pub mod frames;
pub mod input;
