//! The keyboard: single presses, and keys that are held.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::Held;
use crate::games::shared::geometry::Direction;

/// A key that was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow key, or one in the place of W, A, S or D, whatever the keyboard's language.
    Move(Direction),
    /// The space bar.
    Space,
    /// Escape.
    Escape,
    /// Any other letter, digit or sign, in lower case.
    Character(char),
}

impl Key {
    fn of(event: &KeyboardEvent) -> Option<Self> {
        if let Some(direction) = arrow_key(event) {
            return Some(Self::Move(direction));
        }
        let name = event.key();
        Some(match (name.as_str(), event.code().as_str()) {
            (_, "KeyW") => Self::Move(Direction::Up),
            (_, "KeyS") => Self::Move(Direction::Down),
            (_, "KeyA") => Self::Move(Direction::Left),
            (_, "KeyD") => Self::Move(Direction::Right),
            (" ", _) => Self::Space,
            ("Escape", _) => Self::Escape,
            _ => Self::Character(name.parse::<char>().ok()?.to_ascii_lowercase()),
        })
    }

    /// Whether the browser or the focused control has its own use for this press.
    fn is_spoken_for(self, event: &KeyboardEvent) -> bool {
        let owners = if self == Self::Space {
            "dialog, input, select, textarea, button, summary"
        } else {
            "dialog, input, select, textarea"
        };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        is_shortcut(event) || target.is_some_and(|target| matches!(target.closest(owners), Ok(Some(_))))
    }
}

/// The way that an arrow key points.
pub fn arrow_key(event: &KeyboardEvent) -> Option<Direction> {
    let name = event.key();
    Direction::ALL.into_iter().find(|direction| name.strip_prefix("Arrow") == Some(direction.label()))
}

/// Whether Control, Alt or the system's key is held.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Calls `pressed` for each press, until the result is dropped. It returns whether it used the key, which then does not
/// scroll the page. Shortcuts, and keys meant for a field, a button or a dialog, are left alone.
pub fn on_key(pressed: impl Fn(Key, &KeyboardEvent) -> bool + 'static) -> EventListener {
    EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            // Autofill sends a `keydown` that is no keyboard event.
            let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
            if Key::of(event).is_some_and(|key| !key.is_spoken_for(event) && pressed(key, event)) {
                event.prevent_default();
            }
        },
    )
}

/// Watches the direction keys and Space until dropped.
pub struct HeldKeys {
    presses: Rc<RefCell<Vec<Press>>>,
    _listeners: [EventListener; 3],
}

struct Press {
    /// The physical key, since two can mean the same.
    code: String,
    key: Key,
    is_down: bool,
    was_read: bool,
}

impl HeldKeys {
    /// Starts watching.
    pub fn listen() -> Self {
        let presses = Rc::new(RefCell::new(Vec::<Press>::new()));
        let [on_down, on_up, on_blur] = [(); 3].map(|()| Rc::clone(&presses));
        let down = on_key(move |key, event| {
            let is_ours = matches!(key, Key::Move(_) | Key::Space);
            if is_ours {
                let (mut presses, code) = (on_down.borrow_mut(), event.code());
                presses.retain(|press| press.code != code);
                presses.push(Press { code, key, is_down: true, was_read: false });
            }
            is_ours
        });
        let up = EventListener::new(&window(), "keyup", move |event| {
            let Some(code) = event.dyn_ref().map(KeyboardEvent::code) else { return };
            on_up.borrow_mut().iter_mut().filter(|press| press.code == code).for_each(|press| press.is_down = false);
        });
        let blur = EventListener::new(&window(), "blur", move |_| on_blur.borrow_mut().clear());
        Self { presses, _listeners: [down, up, blur] }
    }

    /// What is held. A tap that came and went since the last reading counts once, so none is lost.
    pub fn read(&self) -> Held {
        let mut presses = self.presses.borrow_mut();
        presses.retain(|press| press.is_down || !press.was_read);
        presses.iter_mut().for_each(|press| press.was_read = true);
        let has = |key| presses.iter().any(|press| press.key == key);
        Held::of_buttons(|direction| has(Key::Move(direction)), has(Key::Space))
    }
}
