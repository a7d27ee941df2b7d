//! Joins the keyboard, gamepads and fingers into one way of steering.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use kit::geometry::Point;
use kit::platform::canvas::Canvas;
use kit::platform::input::{Drag, Gamepads, Held, HeldKeys, on_drag};
use web_sys::Element;
use yew::Callback;

use crate::rules::{Ship, Steering};

/// How often a gamepad's Start button is looked at. It must work when no frames are running.
const START_POLL_MS: u32 = 50;

/// What fingers are doing, between the listeners that see it and the step that reads it.
#[derive(Default)]
pub struct Fingers {
    /// How the stick of the touch pad leans.
    pub stick: Cell<Point>,
    /// Where a finger is on the canvas.
    on_canvas: Cell<Option<Point>>,
    is_on_trigger: Cell<bool>,
    /// A tap can begin and end between two steps.
    was_tapped: Cell<bool>,
}

impl Fingers {
    pub fn set_trigger(&self, is_down: bool) {
        self.is_on_trigger.set(is_down);
        self.was_tapped.set(self.was_tapped.get() || is_down);
    }
}

/// Listens until dropped.
pub struct Controls {
    keys: HeldKeys,
    fingers: Rc<Fingers>,
    _on_canvas: [EventListener; 4],
}

impl Controls {
    pub fn listen(element: &Element, canvas: Rc<Canvas>, fingers: Rc<Fingers>) -> Self {
        fingers.on_canvas.set(None);
        let seen = Rc::clone(&fingers);
        let on_canvas = on_drag(element, move |drag, event| {
            let (x, y) = canvas.point_of(event);
            seen.on_canvas.set((drag != Drag::Ended).then_some(Point::new(x, y)));
            seen.was_tapped.set(seen.was_tapped.get() || drag == Drag::Began);
        });
        Self { keys: HeldKeys::listen(), fingers, _on_canvas: on_canvas }
    }

    /// What is asked for now. A finger on the canvas draws the ship towards it, firing all the way.
    pub fn read(&self, ship: &Ship) -> Steering {
        let fingers = &self.fingers;
        let Point { x, y } = fingers.on_canvas.get().map_or(fingers.stick.get(), |finger| ship.push_towards(finger));
        let action = fingers.was_tapped.take() || fingers.is_on_trigger.get() || fingers.on_canvas.get().is_some();
        let held = self.keys.read().and(Gamepads::read().held).and(Held { x, y, action });
        Steering { push: Point::new(held.x, held.y), fire: held.action }
    }
}

/// Calls `pressed` for each new press of a gamepad's Start button, until the result is dropped.
pub fn on_gamepad_start(pressed: Callback<()>) -> Interval {
    // The press that brought this screen up may still be going on.
    let mut was_down = Gamepads::read().start;
    Interval::new(START_POLL_MS, move || {
        let is_down = Gamepads::read().start;
        if !std::mem::replace(&mut was_down, is_down) && is_down {
            pressed.emit(());
        }
    })
}
