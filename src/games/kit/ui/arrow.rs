//! The icon of a direction.

use web::ui::Icon;

use crate::geometry::Direction;

/// An arrow that points across the screen, or across a map.
pub fn arrow(way: impl Into<Direction>) -> Icon {
    Icon(match way.into() {
        Direction::Up => "M12 19V5m-6 6 6-6 6 6",
        Direction::Down => "M12 5v14m-6-6 6 6 6-6",
        Direction::Left => "M19 12H5m6-6-6 6 6 6",
        Direction::Right => "M5 12h14m-6-6 6 6-6 6",
    })
}
