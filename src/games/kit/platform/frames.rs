//! The frame loop of every game.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;

use crate::steps::{Frame, StepClock};

/// Calls a function for each frame of the screen, until dropped. To pause, drop it and start another later.
pub struct FrameLoop {
    _running: Rc<Running>,
}

type Running = RefCell<dyn FnMut(Frame)>;

impl FrameLoop {
    /// Starts with the next frame. `on_frame` should take [`Frame::steps`] steps and then draw; it may drop the loop.
    pub fn start(on_frame: impl FnMut(Frame) + 'static) -> Self {
        let running: Rc<Running> = Rc::new(RefCell::new(on_frame));
        ask_for_frame(&running, StepClock::default());
        Self { _running: running }
    }
}

/// A frame that was asked for before the loop was dropped finds it gone, and asks for no other.
fn ask_for_frame(running: &Rc<Running>, mut clock: StepClock) {
    let while_wanted = Rc::downgrade(running);
    let on_frame = Closure::once_into_js(move |milliseconds: f64| {
        let Some(running) = Weak::upgrade(&while_wanted) else { return };
        let frame = clock.frame_at(milliseconds);
        ask_for_frame(&running, clock);
        running.borrow_mut()(frame);
    });
    let _ = window().request_animation_frame(on_frame.unchecked_ref());
}

/// Calls `left` whenever the tab is hidden or the window loses the focus, until the result is dropped.
pub fn on_looking_away(left: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    let hidden = left.clone();
    [
        EventListener::new(&window(), "blur", move |_| left()),
        EventListener::new(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                hidden();
            }
        }),
    ]
}
