//! Drawing a grid, and the sea that it sits in.

use yew::prelude::*;

use super::icons::{self, tile_class};
use crate::rules::{Cell, Level};

/// With more cells than this on a side, they are too small for a finger on a phone.
const MOST_WITHOUT_ZOOM: u8 = 10;

/// The custom properties that size a `.board`.
pub fn size_style(level: &Level) -> String {
    format!("--rows:{};--columns:{}", level.rows(), level.columns())
}

/// A level as a picture.
pub fn picture(level: &Level) -> Html {
    html! { <span class="board" style={size_style(level)}>{ tiles(level, |cell| cell) }</span> }
}

/// The rows of a board, with each content drawn as `shown` says.
pub fn tiles(level: &Level, shown: fn(Cell) -> Cell) -> Html {
    let tile = |&cell: &Cell| html! { <span class={tile_class(shown(cell))} /> };
    level.lines().map(|cells| html! { <span class="line">{ for cells.iter().map(tile) }</span> }).collect()
}

#[derive(Properties, PartialEq)]
pub struct SeaProps {
    /// The longer side of the board.
    pub cells_across: u8,
    pub children: Html,
}

/// The frame of a board. A large board fits inside it, until Zoom makes it scroll.
#[component]
pub fn Sea(props: &SeaProps) -> Html {
    let wants_zoom = use_state(|| false);
    let can_zoom = props.cells_across > MOST_WITHOUT_ZOOM;
    let is_zoomed = can_zoom && *wants_zoom;
    html! {
        <div class={classes!("sea", is_zoomed.then_some("zoomed"))}>
            <div class="porthole">{ props.children.clone() }</div>
            if can_zoom {
                <button
                    class="button"
                    aria-pressed={is_zoomed.to_string()}
                    onclick={move |_| wants_zoom.set(!is_zoomed)}
                >
                    { icons::ZOOM.view() }{ "Zoom" }
                </button>
            }
        </div>
    }
}
