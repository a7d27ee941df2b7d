//! `#/puzzle`: the choice between designing and playing.

use kit::ui::{Control, TitleCard};
use web::ui::{Icon, link};
use yew::prelude::*;

use super::route::Route;

const CONTROLS: &[Control] = &[
    Control { keys: &["Tap", "N"], picture: "static/images/puzzle/red-box.svg", does: "Pick a box" },
    Control {
        keys: &["Left", "Up", "Down", "Right"],
        picture: "static/images/puzzle/slide.svg",
        does: "Slide it home",
    },
    Control { keys: &["H"], picture: "static/images/puzzle/hint.svg", does: "Hint" },
];

pub fn view() -> Html {
    let aim =
        "Boxes slide until they bump into something. Send each one out through the door with its colour and shape.";
    html! {
        <TitleCard game="puzzle" title="Q-Puzzle" {aim} controls={CONTROLS}>
            <div class="actions">
                { link("button primary big", Icon::PLAY, "Play", Route::Levels.hash()) }
                { link("button big", Icon::EDIT, "Design", Route::Design(None).hash()) }
            </div>
        </TitleCard>
    }
}
