//! Drawing what fits the screen before the rest, so that a press is answered at once however long the list.
//!
//! Give the rows keys. Yew matches rows that have none from the end, so the one under a finger would become another.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Long enough for the first screen to have been painted.
const PAUSE_MS: u32 = 120;

/// How many rows to draw: `first` when a view opens, and all of them a moment later.
#[hook]
pub fn use_rows(first: usize) -> usize {
    let rows = use_state(|| first);
    let setter = rows.setter();
    use_effect_with((), move |()| {
        let timer = Timeout::new(PAUSE_MS, move || setter.set(usize::MAX));
        move || drop(timer)
    });
    *rows
}
