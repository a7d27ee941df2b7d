//! The sandwich challenge: place them, press Go, and see whether she makes it.

use kit::geometry::Direction;
use kit::platform::input::Cover;
use kit::ui::{arrow, use_back, use_fresh_press};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use web::platform::{page, random};
use web::ui::{Icon, Shared, Tone, button, link, notice, setter};
use yew::prelude::*;

use super::address::Address;
use super::edit::{Board, keyboard_help};
use super::kit::{Art, Kit};
use super::saved::Wins;
use super::watch::Watch;
use crate::rules::{CHALLENGES, Edit, Editor, Ending, Recording, Tomb};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kit: Shared<Kit>,
    pub index: usize,
    pub tomb: Shared<Tomb>,
}

#[component]
pub fn ChallengeScreen(props: &Props) -> Html {
    let &Props { ref kit, index, ref tomb } = props;
    let challenge = &CHALLENGES[index];
    let editor = use_reducer(|| Editor::rationed(Tomb::clone(tomb), challenge.sandwiches));
    let run = use_state(|| None::<Shared<Recording>>);
    let recorded = use_state(|| Ok(()));
    // The button that was pressed has gone, and the keyboard's focus with it.
    use_effect_with(run.is_some(), |_| page::restart());
    let show = setter(&run).reform(|tomb: Option<Tomb>| tomb.map(Recording::of).map(Shared::new));
    use_fresh_press(run.is_some(), Cover::Spot);
    use_back(run.is_some().then(|| show.reform(|()| None)));
    let levels = html! {
        <>
            { levels(index) }
            if let Err(why) = *recorded {
                { notice(Tone::Info, format!("This win will not be remembered: {why}.")) }
            }
        </>
    };
    let Some(recording) = (*run).clone() else {
        let placed = editor.tomb().clone();
        return html! {
            <div class="screen">
                <div class="main">
                    <Board kit={kit.clone()} editor={editor.clone()}>
                        if index == 0 && placed.sandwiches.is_empty() {
                            <span class="nudge">{ Art::Sandwich.view() }{ Icon::TAP.view() }</span>
                        }
                    </Board>
                    <p class="story">{ Art::Player.view() }{ challenge.tip }</p>
                    <div class="actions">
                        { button("button primary big", Icon::PLAY, "Go", show.reform(move |_| Some(placed.clone()))) }
                        { lunchbox(challenge.sandwiches, editor.tomb().sandwiches.len()) }
                    </div>
                </div>
                <div class="stack">{ help(props, &editor) }{ levels }{ keyboard_help() }</div>
            </div>
        };
    };
    let has_won = recording.ending() == Some(Ending::Success);
    let on_end = move |()| recorded.set(if has_won { Wins::record(challenge) } else { Ok(()) });
    let next = match (has_won, index + 1 < CHALLENGES.len()) {
        (false, _) => button("button primary", Icon::RESTART, "Try again", show.reform(|_| None)),
        (true, true) => {
            link("button primary", arrow(Direction::Right), "Next challenge", Address::Challenge(index + 1).href())
        }
        (true, false) => link("button primary", Icon::EDIT, "Build your own", Address::edit(recording.tomb()).href()),
    };
    html! {
        <Watch kit={kit.clone()} {recording} {next} {on_end}>
            { button("button", Icon::EDIT, "Move the sandwiches", show.reform(|_| None)) }
            { levels }
        </Watch>
    }
}

/// A picture of each sandwich, pale once it is on the floor.
fn lunchbox(ration: usize, placed: usize) -> Html {
    let left = ration.saturating_sub(placed);
    let sandwich =
        |number| html! { <span class={classes!((number >= left).then_some("used"))}>{ Art::Sandwich.view() }</span> };
    html! {
        <p class="lunchbox" role="status">
            <span>{ for (0..ration).map(sandwich) }</span>{ format!("{left} to place") }
        </p>
    }
}

/// The buttons that place the sandwiches well, and that take them back.
fn help(props: &Props, editor: &UseReducerHandle<Editor>) -> Html {
    let index = props.index;
    let tomb = props.tomb.clone();
    let editor = editor.dispatcher();
    let place = Callback::from(move |with_hint: bool| {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(random::seed());
        let sandwiches = with_hint.then(|| CHALLENGES[index].solve(&tomb, &mut random)).flatten().unwrap_or_default();
        editor.dispatch(Edit::Replace(Tomb { sandwiches, ..Tomb::clone(&tomb) }));
    });
    html! {
        <div class="actions">
            { button("button", Icon::HINT, "Show me", place.reform(|_| true)) }
            { button("button", Icon::RESTART, "Take them back", place.reform(|_| false)) }
        </div>
    }
}

fn levels(current: usize) -> Html {
    let wins = Wins::load();
    let level = |(index, challenge)| {
        let has_won = wins.has(challenge);
        let label = format!("Challenge {}{}", index + 1, if has_won { ", won" } else { "" });
        html! {
            <a class="button round" href={Address::Challenge(index).href()} aria-label={label}
                aria-current={(index == current).then_some("page")}>
                { index + 1 }
                if has_won { <span class="won">{ Icon::TICK.view() }</span> }
            </a>
        }
    };
    html! { <nav class="levels" aria-label="Challenges">{ for CHALLENGES.iter().enumerate().map(level) }</nav> }
}
