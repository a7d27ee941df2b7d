//! The icon of a direction.

use crate::games::shared::geometry::Direction;
use crate::ui::Icon;

impl Icon {
    /// An arrow that points across the screen, or across a map.
    pub fn arrow(way: impl Into<Direction>) -> Self {
        Self(match way.into() {
            Direction::Up => "M12 19V5m-6 6 6-6 6 6",
            Direction::Down => "M12 5v14m-6-6 6 6 6-6",
            Direction::Left => "M19 12H5m6-6-6 6 6 6",
            Direction::Right => "M5 12h14m-6-6 6 6-6 6",
        })
    }
}
