//! Hooks, and a helper for text fields.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::location::{self, Location};

/// Something that takes time to arrive.
#[derive(Clone, Debug, PartialEq)]
pub enum Loading<T> {
    /// It has not arrived.
    Waiting,
    /// It has.
    Done(T),
}

/// Runs `load` now and whenever `key` changes. The last result stays until the next arrives,
/// and a result that arrives for an earlier key is dropped.
#[hook]
pub fn use_loaded<Key, T, Load, Arrival>(key: Key, load: Load) -> UseStateHandle<Loading<T>>
where
    Key: PartialEq + 'static,
    T: 'static,
    Load: FnOnce(&Key) -> Arrival + 'static,
    Arrival: Future<Output = T> + 'static,
{
    let state = use_state(|| Loading::Waiting);
    let setter = state.setter();
    use_effect_with(key, move |key| {
        let is_wanted = Rc::new(Cell::new(true));
        let (arrival, still_wanted) = (load(key), Rc::clone(&is_wanted));
        wasm_bindgen_futures::spawn_local(async move {
            let value = arrival.await;
            if still_wanted.get() {
                setter.set(Loading::Done(value));
            }
        });
        move || is_wanted.set(false)
    });
    state
}

/// Where the browser is. The component renders again after every move.
#[hook]
pub fn use_location() -> Location {
    let place = use_state(Location::current);
    let setter = place.setter();
    use_effect_with((), move |()| {
        let listener = location::watch(move |place| setter.set(place));
        move || drop(listener)
    });
    (*place).clone()
}

/// The text of the `input`, `textarea` or `select` that an event came from.
pub fn typed(event: &Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}
