//! Drawing what fits the screen before the rest, so that a press is answered at once however long the list.
//!
//! Give the rows keys. Yew matches rows that have none from the end, so the one under a finger would become another.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Long enough for the first screen to have been painted.
const PAUSE_MS: u32 = 120;
/// Long enough for a whole new page to have been painted, on a slow phone.
const PAGE_MS: u32 = 400;
/// Long enough for a tap to be answered between two turns.
const TURN_MS: u32 = 30;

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

/// How many of `total` rows to draw in a list that waits out of sight: a few more at each turn, and all once it is
/// shown.
#[hook]
pub fn use_rows_ahead(is_hidden: bool, total: usize) -> usize {
    const AT_A_TIME: usize = 3;
    let drawn = use_mut_ref(|| 0);
    let update = use_force_update();
    if !is_hidden {
        *drawn.borrow_mut() = total;
    }
    let rows = *drawn.borrow();
    use_effect_with((rows, total), move |_| {
        let timer = (rows < total).then(|| {
            Timeout::new(if rows == 0 { PAGE_MS } else { TURN_MS }, move || {
                *drawn.borrow_mut() += AT_A_TIME;
                update.force_update();
            })
        });
        move || drop(timer)
    });
    rows
}
