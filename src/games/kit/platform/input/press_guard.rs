//! Keeps a press that was meant for the last screen from landing on the next.
//!
//! Fingers and the mouse are stopped by an unseen element that lies over the page, and Enter and Space by a listener.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::focus::is_within;

/// A second press within this time, in the same place, is the rest of a double tap.
const DOUBLE_TAP_MS: u32 = 500;
/// A hand that has been still for this long has stopped drumming.
const PAUSE_MS: u32 = 700;

/// How much of a new screen is closed to presses at first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cover {
    /// For a screen where any press is welcome at once.
    #[default]
    Nothing,
    /// The place that was just pressed, for the length of a double tap. The rest of the screen works at once.
    Spot,
    /// All of it, with its buttons greyed, until the presses pause. For a screen that breaks into a run of taps.
    Everything,
}

/// Watches presses until its last holder drops it.
pub(crate) struct PressGuard {
    state: RefCell<State>,
    _listeners: [EventListener; 5],
}

#[derive(Default)]
struct State {
    /// The last press, while it is recent.
    press: Option<Press>,
    cover: Cover,
    shield: Option<Shield>,
    /// The press that is going on must do nothing.
    is_void: bool,
    /// The screen has changed since the last press began, so a key that repeats was meant for another.
    is_key_stale: bool,
    timer: Option<Timeout>,
}

#[derive(Clone, Copy, PartialEq)]
enum Press {
    At(i32, i32),
    Key,
}

impl PressGuard {
    /// The one guard of this bundle, so that a new component knows of the press that brought it up.
    pub fn shared() -> Rc<Self> {
        thread_local! {
            static GUARD: RefCell<Weak<PressGuard>> = const { RefCell::new(Weak::new()) };
        }
        GUARD.with_borrow_mut(|known| {
            let guard = known.upgrade().unwrap_or_else(|| Rc::new_cyclic(Self::listen));
            *known = Rc::downgrade(&guard);
            guard
        })
    }

    fn listen(guard: &Weak<Self>) -> Self {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listeners = ["pointerdown", "pointerup", "click", "keydown", "keyup"].map(|kind| {
            let guard = Weak::clone(guard);
            EventListener::new_with_options(&window(), kind, options, move |event| {
                if guard.upgrade().is_some_and(|guard| guard.refuses(kind, event)) {
                    event.prevent_default();
                    event.stop_propagation();
                }
            })
        });
        Self { state: RefCell::default(), _listeners: listeners }
    }

    /// Notes that a new screen is on show.
    pub fn raise(self: &Rc<Self>, cover: Cover) {
        let mut state = self.state.borrow_mut();
        state.is_key_stale = true;
        match (cover, state.press) {
            _ if cover < state.cover => return,
            (Cover::Nothing, _) | (Cover::Spot, None) => return,
            (Cover::Spot, Some(Press::Key)) => {}
            (Cover::Spot, Some(Press::At(x, y))) => {
                state.shield = Shield::new("spot", &format!("left:{x}px;top:{y}px"));
            }
            (Cover::Everything, _) => state.shield = Shield::new("everything", ""),
        }
        state.cover = cover;
        state.is_void = true;
        self.wait(&mut state);
    }

    /// Takes the cover into the dialog that has opened, if one has, since nothing outside it can lie over it.
    pub fn cover_dialog(&self) {
        if let (Some(Shield(shield)), Ok(Some(dialog))) =
            (&self.state.borrow().shield, document().query_selector("dialog"))
        {
            let _ = dialog.append_child(shield);
        }
    }

    fn refuses(self: &Rc<Self>, kind: &str, event: &Event) -> bool {
        let mut state = self.state.borrow_mut();
        let (press, begins) = match (event.dyn_ref::<MouseEvent>(), event.dyn_ref::<KeyboardEvent>()) {
            // A click with no `detail` came from a key or a script.
            (Some(click), _) if kind == "click" => return click.detail() > 0 && std::mem::take(&mut state.is_void),
            (Some(pointer), _) => (Press::At(pointer.client_x(), pointer.client_y()), kind == "pointerdown"),
            (_, Some(key)) if is_activation(key) && key.repeat() => {
                state.is_void |= state.is_key_stale;
                (Press::Key, false)
            }
            (_, Some(key)) if is_activation(key) => (Press::Key, kind == "keydown"),
            _ => return false,
        };
        if begins {
            let is_double = state.cover == Cover::Spot && press == Press::Key && state.press == Some(press);
            state.is_void = is_double || state.cover == Cover::Everything || is_within(event, ".press-shield");
            state.is_key_stale = false;
        }
        match (state.cover, state.is_void) {
            (Cover::Everything, _) => self.wait(&mut state),
            (Cover::Spot, is_void) if is_void || !begins => {}
            _ => {
                (state.press, state.cover, state.shield) = (Some(press), Cover::Nothing, None);
                self.wait(&mut state);
            }
        }
        state.is_void && press == Press::Key && is_within(event, "a, button")
    }

    fn wait(self: &Rc<Self>, state: &mut State) {
        let guard = Rc::downgrade(self);
        let delay = if state.cover == Cover::Everything { PAUSE_MS } else { DOUBLE_TAP_MS };
        state.timer = Some(Timeout::new(delay, move || {
            let Some(guard) = guard.upgrade() else { return };
            let mut state = guard.state.borrow_mut();
            state.is_void = false;
            (state.press, state.cover, state.shield) = (None, Cover::Nothing, None);
        }));
    }
}

fn is_activation(event: &KeyboardEvent) -> bool {
    matches!(event.key().as_str(), "Enter" | " ")
}

/// The element that takes the presses. `9-games.css` gives it its shape.
struct Shield(Element);

impl Shield {
    fn new(shape: &str, style: &str) -> Option<Self> {
        let element = document().create_element("div").ok()?;
        element.set_class_name(&format!("press-shield {shape}"));
        element.set_attribute("style", style).ok()?;
        body().append_child(&element).ok()?;
        Some(Self(element))
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.0.remove();
    }
}
