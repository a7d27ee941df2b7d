//! The children's games. Each is a bundle of its own, and none imports another.

pub mod shared;

pub mod puzzle;
pub mod spaceship;
#[cfg(any(feature = "swingy", not(target_arch = "wasm32")))]
pub mod swingy;
pub mod trade;
pub mod treasure;
