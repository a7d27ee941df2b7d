//! The frame loop of every game.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::{document, window};

use crate::time::steps::{Frame, StepClock};

/// Calls a function for each frame of the screen, until dropped. To pause, drop it and start another later.
pub struct FrameLoop {
    _running: Rc<Running>,
}

struct Running {
    on_frame: RefCell<Box<dyn FnMut(Frame)>>,
    next: Cell<Option<AnimationFrame>>,
}

impl FrameLoop {
    /// Starts with the next frame. `on_frame` should take [`Frame::steps`] steps and then draw; it may drop the loop.
    pub fn start(on_frame: impl FnMut(Frame) + 'static) -> Self {
        let running = Rc::new(Running { on_frame: RefCell::new(Box::new(on_frame)), next: Cell::new(None) });
        ask_for_frame(&running, StepClock::default());
        Self { _running: running }
    }
}

fn ask_for_frame(running: &Rc<Running>, mut clock: StepClock) {
    let while_wanted = Rc::downgrade(running);
    running.next.set(Some(request_animation_frame(move |milliseconds| {
        let Some(running) = Weak::upgrade(&while_wanted) else { return };
        let frame = clock.frame_at(milliseconds);
        ask_for_frame(&running, clock);
        running.on_frame.borrow_mut()(frame);
    })));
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
