//! The designs that this browser keeps. Two tabs that start from one design each keep what they make of it.

use kit::platform::DraftShelf;
use web::platform::storage::{Slot, StorageError};
use web::ui::Dialog;
use yew::prelude::*;

use crate::rules::Level;
use crate::view::board;

const NAME: &str = "puzzle/draft";

pub fn trouble() -> Option<StorageError> {
    DraftShelf::<Level>::named(NAME).trouble()
}

/// The design that this tab was working on, or else the last that any tab changed.
pub fn current() -> Option<Level> {
    let all = DraftShelf::named(NAME).all();
    let own = Slot::for_this_tab(NAME).load().ok().flatten();
    own.filter(|own| all.contains(own)).or(all.into_iter().next())
}

pub fn revise(before: Option<&Level>, after: &Level) -> Result<(), StorageError> {
    DraftShelf::named(NAME).revise(before, after)?;
    Slot::for_this_tab(NAME).save(after)
}

pub fn other_than(shown: &Level) -> Vec<Level> {
    DraftShelf::<Level>::named(NAME).all().into_iter().filter(|level| level != shown && !level.is_bare()).collect()
}

pub fn chooser(others: Vec<Level>, on_choose: Callback<Level>, on_close: Callback<()>) -> Html {
    let card = |level: Level| {
        let label = format!("{} by {}: {}", level.rows(), level.columns(), level.census());
        let picture = board::picture(&level);
        html! {
            <li>
                <button class="card" aria-label={label} onclick={on_choose.reform(move |_| level.clone())}>
                    <span class="thumbnail">{ picture }</span>
                </button>
            </li>
        }
    };
    html! {
        <Dialog title="Your other designs" on_close={&on_close}>
            <ul class="level-list">{ for others.into_iter().map(card) }</ul>
            <div class="actions"><button class="button" onclick={on_close.reform(drop)}>{ "Close" }</button></div>
        </Dialog>
    }
}
