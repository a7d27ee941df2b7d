//! `#/puzzle/play`: the shipped levels with their stars, new levels, and files.

use kit::ui::TopBar;
use web::ui::link;
use yew::prelude::*;

use super::open::OpenToPlay;
use super::progress::ProgressHandle;
use super::route::Route;
use super::{board, icons};
use crate::rules::{Difficulty, shipped_levels};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub progress: ProgressHandle,
}

#[component]
pub fn LevelList(Props { progress: kept }: &Props) -> Html {
    let levels = shipped_levels();
    let stars: Vec<_> = levels.iter().map(|level| kept.stars(level)).collect();
    let up_next = stars.iter().position(|&stars| stars == 0);
    let cards = levels.iter().enumerate().map(|(index, level)| {
        html! {
            <li>
                <a
                    class={classes!("card", (up_next == Some(index)).then_some("up-next"))}
                    href={Route::Shipped(index + 1).hash()}
                >
                    <span class="thumbnail">{ board::picture(&level.level) }</span>
                    <b>{ format!("{} ", index + 1) }</b>
                    <span>{ level.name }</span>
                    { icons::stars(stars[index]) }
                </a>
            </li>
        }
    });
    let fresh = Difficulty::ALL
        .into_iter()
        .zip(["Easy", "Medium", "Hard"])
        .map(|(difficulty, label)| link("button", icons::DICE, label, Route::fresh(difficulty).hash()));
    let tally = format!("{} of {} stars", stars.iter().sum::<usize>(), 3 * stars.len());
    html! {
        <>
            <TopBar title="Choose a level" back={(Route::ControlPanel.hash(), "Control panel")}><OpenToPlay /></TopBar>
            { kept.warning() }
            <p class="tally"><i class="star won" />{ tally }</p>
            <ol class="level-list">{ for cards }</ol>
            <h2>{ "Make a brand-new level" }</h2>
            <div class="actions">{ for fresh }</div>
        </>
    }
}
