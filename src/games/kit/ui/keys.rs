//! The keyboard: listening to it from a component, and listing its shortcuts.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::input::{Key, Retrace, on_key, on_undo_key};

/// Like [`on_key`], for as long as the component is shown. A press always goes to the closure of the latest render.
#[hook]
pub fn use_keys<Pressed: Fn(Key, &KeyboardEvent) -> bool + 'static>(pressed: Pressed) {
    let latest = use_mut_ref(|| None);
    latest.replace(Some(Rc::new(pressed)));
    use_effect_with((), move |()| {
        let listener = on_key(move |key, event| {
            // The press may cause a render, which replaces the closure while it runs.
            let pressed = latest.borrow().clone();
            pressed.is_some_and(|pressed| pressed(key, event))
        });
        move || drop(listener)
    });
}

/// Calls `undo` for Ctrl+Z, wherever the focus is, for as long as the component is shown. The first callback is kept.
#[hook]
pub fn use_undo_key(undo: Callback<()>) {
    use_effect_with((), move |()| {
        let listener = on_undo_key(move |step| {
            if step == Retrace::Undo {
                undo.emit(());
            }
        });
        move || drop(listener)
    });
}

/// Each key with what it does. A screen with no keyboard hides the list.
pub fn shortcuts(keys: &[(&'static str, &'static str)]) -> Html {
    let keys = keys.iter().map(|&(key, does)| html! { <span><kbd>{ key }</kbd>{ " " }{ does }</span> });
    html! { <p class="keys quiet">{ for keys }</p> }
}
