//! Keys, fingers and gamepads.

mod arrows;
mod focus;
mod gamepad;
mod keys;
mod press_guard;
mod touch;

pub use arrows::arrow_key;
pub use gamepad::Gamepads;
pub use keys::{HeldKeys, Key, Retrace, is_shortcut, on_key, on_undo_key};
pub use press_guard::Cover;
pub(crate) use press_guard::PressGuard;
pub use touch::{Drag, on_drag, on_swipe, share_with_scrolling};

use crate::geometry::Direction;

/// What a player is asking for at this moment, on any device.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Held {
    /// From −1, left, to 1, right.
    pub x: f64,
    /// From −1, up, to 1, down.
    pub y: f64,
    /// Space, or the main button.
    pub action: bool,
}

impl Held {
    /// Two devices at once.
    pub fn and(self, other: Self) -> Self {
        let both = |one: f64, other: f64| (one + other).clamp(-1.0, 1.0);
        Self { x: both(self.x, other.x), y: both(self.y, other.y), action: self.action || other.action }
    }

    fn of_buttons(is_down: impl Fn(Direction) -> bool, action: bool) -> Self {
        let axis = |less, more| f64::from(i8::from(is_down(more)) - i8::from(is_down(less)));
        Self { x: axis(Direction::Left, Direction::Right), y: axis(Direction::Up, Direction::Down), action }
    }
}
