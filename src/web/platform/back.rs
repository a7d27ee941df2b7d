//! Keeping the browser's Back, a reload and a closed tab from dropping what has been typed.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsValue;

/// The state of the extra entry in the history, which has the page's own address.
const SPARE: &str = "spare";

/// Until this is dropped, Back stays on the page and calls `on_back`, and the browser asks before it leaves the site.
pub struct BackGuard {
    _listeners: [EventListener; 2],
}

impl BackGuard {
    /// Calls `on_back` in place of going back, until it is dropped.
    pub fn new(on_back: impl Fn() + 'static) -> Self {
        let address = window().location().href().ok();
        add_spare_entry();
        let back = EventListener::new(&window(), "popstate", move |_| {
            if window().location().href().ok() == address {
                add_spare_entry();
                on_back();
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let leave =
            EventListener::new_with_options(&window(), "beforeunload", options, |event| event.prevent_default());
        Self { _listeners: [back, leave] }
    }
}

/// The entry outlasts its guard, and serves the next. Going back past it here would race with the visitor's next move.
fn add_spare_entry() {
    let Ok(history) = window().history() else { return };
    if history.state().ok().and_then(|state| state.as_string()).as_deref() != Some(SPARE) {
        let _ = history.push_state(&JsValue::from(SPARE), "");
    }
}
