//! The keyboard: single presses, and keys that are held.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::Held;
use super::arrows::arrow_key;
use super::focus::{Focus, is_typing};
use crate::geometry::Direction;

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
}

/// Whether Control, Alt or the system's key is held.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Calls `pressed` for each press, until the result is dropped. It returns whether it used the key, which then does not
/// scroll the page. Shortcuts are left alone, as is all that is typed in a field or a dialog. A button, a slider or a
/// radio button keeps only the keys that work it, and not even those if it was clicked rather than tabbed to.
pub fn on_key(pressed: impl Fn(Key, &KeyboardEvent) -> bool + 'static) -> EventListener {
    let focus = Focus::watch();
    on_key_down(move |event| {
        !focus.claims(event) && !is_shortcut(event) && Key::of(event).is_some_and(|key| pressed(key, event))
    })
}

/// A step through an editor's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retrace {
    /// Take the last step back.
    Undo,
    /// Do it again.
    Redo,
}

/// Calls `pressed` for Ctrl+Z, Ctrl+Y and their Mac forms, anywhere but in a text field, until the result is dropped.
pub fn on_undo_key(pressed: impl Fn(Retrace) + 'static) -> EventListener {
    on_key_down(move |event| {
        match event.key().as_str() {
            _ if is_typing(event) || !(event.ctrl_key() || event.meta_key()) => return false,
            "z" | "Z" if !event.shift_key() => pressed(Retrace::Undo),
            "z" | "Z" | "y" | "Y" => pressed(Retrace::Redo),
            _ => return false,
        }
        true
    })
}

fn on_key_down(uses: impl Fn(&KeyboardEvent) -> bool + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        // Autofill sends a `keydown` that is no keyboard event.
        if event.dyn_ref().is_some_and(&uses) {
            event.prevent_default();
        }
    })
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
                let mut presses = on_down.borrow_mut();
                let code = event.code();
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
