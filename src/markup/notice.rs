//! Messages: news, trouble, a wait, and mistakes in a file.

use base::phone::Phone;
use base::t;
use base::text::Problems;
use yew::prelude::*;

use super::{Icon, button};

/// What kind of message it is. Each has its own icon, so colour is never the only sign.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    /// Worth knowing.
    Info,
    /// It worked.
    Good,
    /// Something is in the way. Screen readers announce it at once.
    Trouble,
}

/// A message in a box.
pub fn notice(tone: Tone, content: impl Into<Html>) -> Html {
    boxed(tone, content.into())
}

fn boxed(tone: Tone, content: Html) -> Html {
    let (class, role, icon) = match tone {
        Tone::Info => ("notice", "status", Icon::INFO),
        Tone::Good => ("notice good", "status", Icon::TICK),
        Tone::Trouble => ("notice trouble", "alert", Icon::ALERT),
    };
    html! { <div {class} {role}>{ icon.view() }<div>{ content }</div></div> }
}

/// Every mistake in a file, each with the file's name and its line.
pub fn file_problems(file: &str, problems: &Problems) -> Html {
    let items = problems.messages(file).into_iter().map(|message| html! { <li>{ message }</li> });
    notice(Tone::Trouble, html! { <ul class="problems">{ for items }</ul> })
}

/// What a game shows when it cannot start: the cause, and a button to try again. Games are in English.
pub fn cannot_open(game: &'static str, cause: Html, on_retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="stack">
            <h1>{ game }{ " cannot open" }</h1>
            { cause }
            { button("button primary", Icon::RESTART, "Try again", on_retry) }
        </div>
    }
}

/// The usual cause of that.
pub fn pictures_missing() -> Html {
    notice(Tone::Trouble, "The pictures did not arrive. Please check your connection.")
}

/// What is shown while something loads.
pub fn waiting(words: &'static str) -> Html {
    html! { <p class="waiting" role="status">{ words }</p> }
}

/// A phone number that can be tapped. Words that hold no number are not a link.
pub fn phone_link(phone: &str) -> Html {
    html! { <a class="phone" href={Phone::first_in(phone).map(|number| format!("tel:{}", number.dialled()))}>{ phone }</a> }
}

/// What stands in for a page of the staff's inside another site's frame.
pub fn not_in_a_frame() -> Html {
    html! {
        <div class="page narrow">
            { notice(Tone::Info, t!("This page is for the restaurant's staff, and does not open inside another.")) }
        </div>
    }
}
