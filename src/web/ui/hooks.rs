//! Hooks, and helpers for state and for text fields.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::location::{self, Location};
use crate::platform::page;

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
        let arrival = load(key);
        let still_wanted = Rc::clone(&is_wanted);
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

/// Whether the component is still on the page, for work that may outlast it.
#[hook]
pub fn use_is_mounted() -> Rc<Cell<bool>> {
    let is_mounted = use_memo((), |()| Cell::new(true));
    let own = Rc::clone(&is_mounted);
    use_effect_with((), |()| move || own.set(false));
    is_mounted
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

/// Starts the page from its top whenever `screen` changes, as following a link to a new document would.
#[hook]
pub fn use_restart_on_move<Screen: PartialEq + 'static>(screen: Screen) {
    let has_moved = use_mut_ref(|| false);
    use_effect_with(screen, move |_| {
        if has_moved.replace(true) {
            page::restart();
        }
    });
}

/// Puts a screen's name at the front of the tab's title, for as long as the component is shown.
#[hook]
pub fn use_title(screen: Option<AttrValue>) {
    use_effect_with(screen, |screen| {
        let prefix = screen.as_deref().map(page::TitlePrefix::add);
        move || drop(prefix)
    });
}

/// A callback that sets a state.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let state = state.setter();
    Callback::from(move |value| state.set(value))
}

/// The text of an `input`, which is empty while it is not on the page.
pub fn value_of(field: &NodeRef) -> String {
    field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default()
}
