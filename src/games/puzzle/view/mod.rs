//! Q-Puzzle's pages, under `#/puzzle`.

mod board;
mod control_panel;
mod dead_end;
mod design;
mod icons;
mod level_list;
mod level_pages;
mod open;
mod play;
mod progress;
mod route;
mod solver;

use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
pub use solver::answer;
use web::ui::{use_location, use_restart_on_move};
use yew::prelude::*;

use dead_end::dead_end;
use design::Designer;
use level_list::LevelList;
use level_pages::{GeneratedLevel, ShippedLevel, shared_level};
use route::Route;

/// The game.
#[component]
pub fn Page() -> Html {
    let route = Route::of(&use_location());
    let progress = progress::use_progress();
    use_restart_on_move(route.clone());
    use_fresh_press(route.clone(), Cover::Spot);
    let has_board = !matches!(route, Ok(Route::ControlPanel | Route::Levels) | Err(_));
    let content = match route.clone() {
        Ok(Route::ControlPanel) => control_panel::view(),
        Ok(Route::Design(offered)) => html! { <Designer {offered} /> },
        Ok(Route::Levels) => html! { <LevelList {progress} /> },
        Ok(Route::Shipped(number)) => html! { <ShippedLevel {number} {progress} /> },
        Ok(Route::Generated(difficulty, seed)) => html! { <GeneratedLevel {difficulty} {seed} /> },
        Ok(Route::Shared(level)) => shared_level(level),
        Err(why) => dead_end(why),
    };
    // The key gives each address a fresh page.
    let key = route.map(|route| route.hash()).unwrap_or_default();
    html! {
        <div class={classes!("puzzle", "page", has_board.then_some("whole-screen"))}>
            <div class="stack" {key}>{ content }</div>
        </div>
    }
}
