//! The game's line icons, and its small recurring pictures.

use web::ui::Icon;
use yew::prelude::*;

use crate::rules::Cell;

pub const DICE: Icon = Icon("M4 4h16v16H4zm4.5 4.5v.1m7 0v.1M12 12v.1m-3.5 3.4v.1m7 0v.1");
pub const FILE: Icon = Icon("M3 5h7l2 3h9v11H3z");
pub const REDO: Icon = Icon("m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3");
pub const ZOOM: Icon = Icon("M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 6 6M7 10h6m-3-3v6");

/// The classes that draw a content.
pub fn tile_class(cell: Cell) -> &'static str {
    match cell {
        Cell::Empty => "tile",
        Cell::Wall => "tile wall",
        Cell::Door(colour) => {
            ["tile red-door", "tile green-door", "tile blue-door", "tile yellow-door"][colour as usize]
        }
        Cell::Box(colour) => ["tile red-box", "tile green-box", "tile blue-box", "tile yellow-box"][colour as usize],
    }
}

/// Three stars, some of them won.
pub fn stars(won: usize) -> Html {
    let star = |number| html! { <i class={classes!("star", (number < won).then_some("won"))} /> };
    html! { <span class="stars" role="img" aria-label={format!("{won} of 3 stars")}>{ for (0..3).map(star) }</span> }
}
