//! `#/trade`: fetches the files, joins the world, and shows the title card or the game.

use std::rc::Rc;

use yew::prelude::*;

use super::files::{self, Files};
use super::game::Game;
use super::lobby::Lobby;
use super::seat::{Live, Seat};
use super::session::Session;
use crate::platform::page;
use crate::text::Problems;
use crate::ui::{Loading, Tone, cannot_open, file_problems, notice, setter, use_loaded, waiting};

/// The game.
#[component]
pub fn Page() -> Html {
    let (redraw, is_adding) = (use_force_update(), use_state(|| false));
    let session = use_loaded((), |()| async move {
        let started = Session::start(Files::fetch().await?, Callback::from(move |()| redraw.force_update())).await;
        started.map_err(|why| Problems::whole_file(why.to_string()))
    });
    let content = match &*session {
        Loading::Waiting => waiting("Opening the stall…"),
        Loading::Done(Err(problems)) => {
            cannot_open("Trading Post", file_problems(files::WORLD, problems), Callback::from(|_| page::reload()))
        }
        Loading::Done(Ok(session)) => screen(session, &is_adding),
    };
    html! { <div class="trade page stack">{ content }</div> }
}

fn screen(session: &Rc<Session>, is_adding: &UseStateHandle<bool>) -> Html {
    let world = session.world();
    let set_adding = |to| setter(is_adding).reform(move |()| to);
    let seat = session.active(&world).filter(|_| !**is_adding).map(|me| Seat {
        session: Live(Rc::clone(session)),
        world: Rc::clone(&world),
        me,
    });
    html! {
        <>
            <>{ notices(session) }</>
            if let Some(seat) = seat {
                <Game {seat} on_add_player={set_adding(true)} />
            } else {
                <Lobby session={Live(Rc::clone(session))} on_done={set_adding(false)} />
            }
        </>
    }
}

fn notices(session: &Session) -> Html {
    let Files { is_built_in, item_problems, .. } = &session.files;
    let about_items = if *is_built_in {
        "The list of items could not be loaded, so the built-in list is in use."
    } else {
        "Some rows of the list of items were left out."
    };
    html! {
        <>
            if let Some(why) = session.why_alone() {
                { notice(Tone::Info, format!("{why} You can still play on this screen, but this game will not be kept.")) }
            }
            if let Some(why) = session.failure() {
                { notice(Tone::Trouble, format!("{why} Your last move did not happen.")) }
            }
            if !item_problems.is_empty() {
                <details class="file-trouble"><summary>{ about_items }</summary>{ file_problems(files::ITEMS, item_problems) }</details>
            }
        </>
    }
}
