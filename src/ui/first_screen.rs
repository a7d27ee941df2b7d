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

/// How many of `total` rows to draw: `step` at first, and then a few more at a time, so that no tap waits long.
#[hook]
pub fn use_growing_rows(step: usize, total: usize) -> usize {
    const BREATH_MS: u32 = 16;
    let rows = use_state(|| step);
    let setter = rows.setter();
    use_effect_with((*rows, total), move |&(rows, total)| {
        let pause = if rows == step { PAUSE_MS } else { BREATH_MS };
        let timer = (rows < total).then(|| Timeout::new(pause, move || setter.set(rows + 2 * step)));
        move || drop(timer)
    });
    *rows
}
