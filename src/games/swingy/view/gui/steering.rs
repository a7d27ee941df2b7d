//! The keys, the arrow buttons, and the small map that shows where on the island the hero is.

use kit::geometry::Compass;
use kit::platform::input::Key;
use kit::ui::{arrow, use_keys};
use yew::prelude::*;

use super::island::WINDOW;
use crate::console::look_towards;
use crate::rules::{Action, Hero, Mission, Square, Stage};

/// Listens for the keys of a stage. A held key counts once, so nobody blunders through the woods.
#[hook]
pub fn use_stage_keys(stage: Option<Stage>, act: Callback<Action>) {
    use_keys(move |key, event| {
        let action = match (stage, key) {
            (Some(_), Key::Move(towards)) => Action::Move(towards.into()),
            (Some(Stage::Meeting { .. }), Key::Character('f')) => Action::Fight,
            (Some(Stage::Meeting { .. }), Key::Character('r')) => Action::Run,
            (Some(Stage::Choosing(_)), Key::Character('k')) => Action::Keep,
            (Some(Stage::Choosing(_)), Key::Character('l')) => Action::Leave,
            _ => return false,
        };
        if !event.repeat() {
            act.emit(action);
        }
        true
    });
}

pub fn steering(hero: &Hero, mission: &Mission, act: &Callback<Action>) -> Html {
    let button = |way: Compass| {
        html! {
            <button class={classes!("button", way.name())} aria-label={look_towards(hero, mission, way)}
                onclick={act.reform(move |_| Action::Move(way))}>{ arrow(way).view() }</button>
        }
    };
    html! {
        <div class="steering">
            <div class="arrows">{ for Compass::ALL.map(button) }</div>
            { overview(mission) }
        </div>
    }
}

fn overview(mission: &Mission) -> Html {
    let (side, Square { x, y }) = (mission.side(), mission.position);
    let (columns, rows) = mission.window(WINDOW, WINDOW);
    let square = |x: i32, y: i32, size: i32| format!("M{x} {y}h{size}v{size}h-{size}z");
    let trail: String = mission.trail.iter().map(|step| square(step.x, step.y, 1)).collect();
    html! {
        <figure class="overview">
            <svg viewBox={format!("0 0 {side} {side}")} aria-hidden="true">
                <path class="land" d={square(1, 1, side - 2)} />
                <path class="trail" d={trail} />
                if side > WINDOW {
                    <path class="in-view" d={square(columns.start, rows.start, WINDOW)} />
                }
                <path class="here" d={format!("M{x}.5 {y}.5h0")} />
            </svg>
            <figcaption>{ format!("{side} × {side}") }</figcaption>
        </figure>
    }
}
