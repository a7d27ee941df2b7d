//! Whether the design can be won, worked out again after every change.

use web::ui::Icon;
use yew::prelude::*;

use crate::rules::{Level, Verdict};
use crate::view::solver::{self, use_verdict};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: Level,
}

#[component]
pub fn Badge(Props { level }: &Props) -> Html {
    let cancelled = use_state(|| None);
    let has_boxes = level.boxes().next().is_some();
    let is_cancelled = cancelled.as_ref() == Some(level);
    let doors = level.check_doors();
    let (reply, retry) = use_verdict((has_boxes && doors.is_ok() && !is_cancelled).then(|| level.clone()));
    let (class, icon, words) = match (doors, reply) {
        _ if !has_boxes => ("", Icon::INFO, "Add a box and its door".into()),
        (Err(why), _) => ("bad", Icon::CLOSE, format!("Unsolvable: {why}")),
        _ if is_cancelled => ("", Icon::INFO, "Undecided: you stopped the search".into()),
        (_, None) => ("busy", Icon::INFO, "Thinking…".into()),
        (_, Some(Ok(verdict @ Verdict::Solved(_)))) => ("good", Icon::TICK, format!("Solvable in {verdict}")),
        (_, Some(Ok(Verdict::Unsolvable))) => ("bad", Icon::CLOSE, "Unsolvable".into()),
        (_, Some(Ok(Verdict::Undecided))) => ("", Icon::INFO, "Undecided: too big to search".into()),
        (_, Some(Err(_))) => ("broken", Icon::ALERT, format!("Undecided. {}", solver::BROKEN)),
    };
    let level = level.clone();
    html! {
        <div class={classes!("badge", class)}>
            <p role="status">{ icon.view() }<span>{ words }</span></p>
            if class == "busy" {
                <button class="button" onclick={move |_| cancelled.set(Some(level.clone()))}>{ "Cancel" }</button>
            } else if class == "broken" {
                <button class="button" onclick={retry.reform(drop)}>{ "Try again" }</button>
            }
        </div>
    }
}
