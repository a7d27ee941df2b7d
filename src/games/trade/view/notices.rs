//! What is wrong with the connection, the storage or the files.

use std::rc::Rc;

use web::ui::{Icon, Tone, button, file_problems, link, notice};
use yew::prelude::*;

use super::files::{self, Files};
use super::session::Session;
use crate::link::LinkError;
use crate::link::wire::Farewell;

/// What stands above a game that goes on.
pub fn view(session: &Session) -> Html {
    html! {
        <>
            if let Some(why) = session.why_alone() {
                { notice(
                    Tone::Info,
                    format!("{why} You can still play on this screen, but this game will not be kept."),
                ) }
            }
            // What became of a move that had no answer is not known until the world comes back.
            if session.farewell().is_some() || session.failure() == Some(LinkError::Unanswered) {
                <div class="reconnecting">{ notice(Tone::Trouble, "The connection was lost. Joining again…") }</div>
            } else if let Some(why) = session.failure() {
                { notice(Tone::Trouble, format!("{why} Your last move did not happen.")) }
            }
            if let Some(files) = session.files.as_ref().filter(|files| !files.item_problems.is_empty()) {
                { bad_items(files) }
            }
        </>
    }
}

fn bad_items(Files { is_built_in, item_problems, .. }: &Files) -> Html {
    let summary = if *is_built_in {
        "The list of items could not be loaded, so the built-in list is in use."
    } else {
        "Some rows of the list of items were left out."
    };
    html! {
        <details class="file-trouble">
            <summary>{ summary }</summary>{ file_problems(files::ITEMS, item_problems) }
        </details>
    }
}

/// What takes the place of a world with friends that cannot be played.
pub fn shut_out(why: String, retry_words: &'static str, on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="stack">
            <h1>{ "Trading Post" }</h1>
            { notice(Tone::Trouble, why) }
            <div class="actions">
                { button("button primary", Icon::RESTART, retry_words, on_retry) }
                { link("button", Icon::PLAY, "Play on this screen", "#/trade".into()) }
            </div>
        </div>
    }
}

/// That screen, if the service has said goodbye for good.
pub fn ended(session: &Rc<Session>) -> Option<Html> {
    let why = session.farewell().filter(|&why| why != Farewell::Interrupted)?;
    let session = Rc::clone(session);
    let words = if why == Farewell::Replaced { "Play in this tab" } else { "Try again" };
    Some(shut_out(why.to_string(), words, Callback::from(move |_| Rc::clone(&session).reopen())))
}
