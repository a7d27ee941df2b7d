//! Gamepads, in the standard layout. They send no events, so read them each frame.

use std::ops::RangeInclusive;

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::Held;
use crate::geometry::Direction;

/// A stick that leans less than this is at rest.
const DEAD_ZONE: f64 = 0.25;
/// The four face buttons, the bumpers and the triggers: a small child may press any.
const ACTION_BUTTONS: RangeInclusive<u32> = 0..=7;
const START_BUTTON: u32 = 9;

/// Every connected gamepad, as one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gamepads {
    /// The left stick, the cross and the action buttons.
    pub held: Held,
    /// Whether Start is down.
    pub start: bool,
}

impl Gamepads {
    /// Their state now. Nothing is held where the browser offers no gamepads.
    pub fn read() -> Self {
        let slots = window().navigator().get_gamepads().unwrap_or_else(|_| Array::new());
        slots.iter().filter(|slot| slot.is_object()).fold(Self::default(), |all, pad| all.and(pad.unchecked_ref()))
    }

    fn and(self, pad: &Gamepad) -> Self {
        let axes = pad.axes();
        let buttons = pad.buttons();
        let lean = |axis| axes.get(axis).as_f64().filter(|lean| lean.abs() >= DEAD_ZONE).unwrap_or(0.0);
        let is_down = |number| {
            let button = buttons.get(number);
            button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
        };
        let cross =
            Held::of_buttons(|direction| is_down(cross_button(direction)), ACTION_BUTTONS.into_iter().any(is_down));
        let stick = Held { x: lean(0), y: lean(1), action: false };
        Self { held: self.held.and(cross).and(stick), start: self.start || is_down(START_BUTTON) }
    }
}

fn cross_button(direction: Direction) -> u32 {
    match direction {
        Direction::Up => 12,
        Direction::Down => 13,
        Direction::Left => 14,
        Direction::Right => 15,
    }
}
