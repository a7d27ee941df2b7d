//! The arrow keys.

use web_sys::KeyboardEvent;

use crate::geometry::Direction;

/// The way that an arrow key points.
pub fn arrow_key(event: &KeyboardEvent) -> Option<Direction> {
    let name = event.key();
    Direction::ALL.into_iter().find(|direction| name.strip_prefix("Arrow") == Some(direction.label()))
}
