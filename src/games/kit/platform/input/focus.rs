//! Which keys belong to the control that has the focus, and which to the game.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::arrow_key;

/// Where every key is spoken for.
const TYPED_IN: &str = "dialog, select, textarea, input:not([type=radio], [type=range], [type=checkbox], [type=file])";
const TAKE_ARROWS: &str = "[type=radio], [type=range]";
const TAKE_SPACE: &str = "button, summary, [type=checkbox], [type=file], [type=radio]:not(:checked)";

/// Remembers the control that was last clicked. It has the focus only as a side effect, so it keeps no key from the
/// game.
pub(super) struct Focus {
    clicked: Rc<RefCell<Option<Element>>>,
    _listener: EventListener,
}

impl Focus {
    pub fn watch() -> Self {
        let clicked = Rc::new(RefCell::new(None));
        let noted = Rc::clone(&clicked);
        let options = EventListenerOptions::run_in_capture_phase();
        let listener = EventListener::new_with_options(&window(), "pointerdown", options, move |event| {
            noted.replace(closest(event, "label, button, input, summary"));
        });
        Self { clicked, _listener: listener }
    }

    /// Whether the focused control has its own use for a press. It must be told of every press, to see Tab.
    pub fn claims(&self, event: &KeyboardEvent) -> bool {
        if event.key() == "Tab" {
            self.clicked.take();
        }
        let control = match event.key().as_str() {
            " " => closest(event, TAKE_SPACE),
            _ => arrow_key(event).and_then(|_| closest(event, TAKE_ARROWS)),
        };
        let was_clicked =
            |control: &Element| self.clicked.borrow().as_ref().is_some_and(|clicked| clicked.contains(Some(control)));
        is_typing(event) || control.is_some_and(|control| !was_clicked(&control))
    }
}

/// Whether a press went to a text field, a list or a dialog.
pub(super) fn is_typing(event: &Event) -> bool {
    is_within(event, TYPED_IN)
}

pub(super) fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
