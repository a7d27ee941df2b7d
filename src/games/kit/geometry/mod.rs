//! Places and ways, for every game that has a canvas, a grid or a map.

mod compass;
mod direction;
mod point;

pub use compass::Compass;
pub use direction::Direction;
pub use point::{HAIR, Point};
