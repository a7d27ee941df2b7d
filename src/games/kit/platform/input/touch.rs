//! Fingers, pens and the mouse. An element that is listened to needs `touch-action: none` in its styles.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document_element;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::geometry::Direction;

/// A drag shorter than this many CSS pixels is a tap.
const SHORTEST_SWIPE: f64 = 24.0;

/// What one finger is doing. Distances are in CSS pixels, right and down from where it landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    /// It has landed.
    Began,
    /// It is this far away.
    Moved(f64, f64),
    /// It has lifted, or the browser has taken it over.
    Ended,
}

/// Follows the first finger that lands on an element, even off its edge, until the result is dropped.
pub fn on_drag(element: &Element, dragged: impl Fn(Drag, &PointerEvent) + 'static) -> [EventListener; 4] {
    let dragged = Rc::new(dragged);
    let finger = Rc::new(Cell::new(None::<(i32, f64, f64)>));
    ["pointerdown", "pointermove", "pointerup", "pointercancel"].map(|kind| {
        let dragged = Rc::clone(&dragged);
        let finger = Rc::clone(&finger);
        EventListener::new(element, kind, move |event| {
            let event = event.unchecked_ref::<PointerEvent>();
            let id = event.pointer_id();
            let x = f64::from(event.client_x());
            let y = f64::from(event.client_y());
            let drag = match (kind, finger.get()) {
                (_, Some((followed, ..))) if followed != id => return,
                ("pointerdown", _) if event.button() == 0 => {
                    // Captured by what was touched, so that a tap still clicks it.
                    let _ = event.target().map(|target| target.unchecked_into::<Element>().set_pointer_capture(id));
                    finger.set(Some((id, x, y)));
                    Drag::Began
                }
                ("pointerdown", _) | (_, None) => return,
                ("pointermove", Some((_, from_x, from_y))) => Drag::Moved(x - from_x, y - from_y),
                _ => {
                    finger.set(None);
                    Drag::Ended
                }
            };
            dragged(drag, event);
        })
    })
}

/// Calls `swiped` once for each swipe that starts on an element, until the result is dropped.
pub fn on_swipe(element: &Element, swiped: impl Fn(Direction) + 'static) -> [EventListener; 4] {
    let is_told = Cell::new(false);
    on_drag(element, move |drag, _| match drag {
        Drag::Began => is_told.set(false),
        Drag::Moved(x, y) if x.hypot(y) >= SHORTEST_SWIPE && !is_told.replace(true) => {
            swiped(match (x.abs() > y.abs(), x > 0.0, y > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            });
        }
        Drag::Moved(..) | Drag::Ended => {}
    })
}

/// Tells a stroke from a scroll, on an element that has `touch-action: pan-y pinch-zoom`. A scroll cancels its pointer.
/// Where `is_drawing` does not know, a swipe up or down draws only if the page has nowhere to scroll to.
pub fn share_with_scrolling(element: &Element, is_drawing: impl Fn() -> Option<bool> + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(element, "touchmove", options, move |event| {
        let fingers = Reflect::get(event, &"touches".into()).and_then(|list| Reflect::get(&list, &"length".into()));
        let page_fits = || document_element().scroll_height() <= document_element().client_height() + 1;
        if event.cancelable() && fingers.is_ok_and(|fingers| fingers == 1) && is_drawing().unwrap_or_else(page_fits) {
            event.prevent_default();
        }
    })
}
