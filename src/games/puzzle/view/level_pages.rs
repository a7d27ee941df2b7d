//! The three kinds of level that have an address: shipped, generated and shared.

use web::ui::{Icon, button, waiting};
use yew::prelude::*;

use super::dead_end::dead_end;
use super::open::obstacle;
use super::play::{Onward, Play};
use super::progress::{ProgressHandle, Win};
use super::route::{NO_SUCH_LEVEL, Route};
use super::solver;
use crate::rules::{Difficulty, Level, shipped_levels};

#[derive(Properties, PartialEq)]
pub struct ShippedProps {
    pub number: usize,
    pub progress: ProgressHandle,
}

#[component]
pub fn ShippedLevel(&ShippedProps { number, ref progress }: &ShippedProps) -> Html {
    let levels = shipped_levels();
    let Some(shipped) = levels.get(number.wrapping_sub(1)) else { return dead_end(NO_SUCH_LEVEL.into()) };
    let name = shipped.name;
    let dispatcher = progress.dispatcher();
    let on_win = move |moves| dispatcher.dispatch(Win(name, moves));
    let onward = if number < levels.len() { Onward::Next(Route::Shipped(number + 1)) } else { Onward::Levels };
    html! {
        <>
            <Play
                title={format!("{number}. {name}")}
                level={shipped.level.clone()}
                par={shipped.par}
                {onward}
                {on_win}
            />
            { progress.warning() }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct GeneratedProps {
    pub difficulty: Difficulty,
    pub seed: u32,
}

#[component]
pub fn GeneratedLevel(&GeneratedProps { difficulty, seed }: &GeneratedProps) -> Html {
    let (reply, retry) = solver::use_generated(difficulty, seed);
    match reply {
        None => waiting("Making a new level…"),
        Some(Err(_)) => html! {
            <>{ dead_end(solver::BROKEN.into()) }{ button("button", Icon::RESTART, "Try again", retry.reform(drop)) }</>
        },
        Some(Ok(level)) => {
            let title = format!("New {} level", difficulty.name());
            html! { <Play {title} {level} onward={Onward::Next(Route::fresh(difficulty))} /> }
        }
    }
}

pub fn shared_level(level: Level) -> Html {
    match obstacle(&level) {
        Some(why) => dead_end(format!("It cannot be played, because {why}.")),
        None => html! { <Play title="Your level" {level} onward={Onward::Levels} /> },
    }
}
