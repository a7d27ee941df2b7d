//! The line that says what was just done, with the way to take it back.

use base::t;
use gloo::timers::callback::Timeout;
use web::ui::Icon;
use yew::prelude::*;

use super::Desk;
use crate::state::{FloorCommand, Input, Toast};

/// The shared book holds a cancellation's mail back for a little longer.
const UNDO_MS: u32 = 12_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub toast: Toast,
}

#[component]
pub fn ToastView(Props { desk, toast }: &Props) -> Html {
    let announce = desk.announce.clone();
    use_effect_with(toast.clone(), move |toast| {
        let timer = matches!(toast, Toast::Done(..)).then(|| Timeout::new(UNDO_MS, move || announce.emit(Toast::None)));
        move || drop(timer)
    });
    let offer = |icon: Icon, words: &'static str, floor_command: &Option<FloorCommand>| {
        let desk = desk.clone();
        let floor_command = floor_command.clone()?;
        Some(html! {
            <button class="button" onclick={move |_| desk.take(Input::Send(floor_command.clone()))}>
                { icon.view() }{ words }
            </button>
        })
    };
    let (class, words, offer) = match toast {
        Toast::None => ("toast none", "", None),
        Toast::Sending(_) => ("toast sending", t!("Saving…"), None),
        Toast::Done(words, undo) => ("toast", words.as_str(), offer(Icon::UNDO, t!("Undo"), undo)),
        Toast::Trouble(words, again) => ("toast trouble", words.as_str(), offer(Icon::RESTART, t!("Try again"), again)),
    };
    // The status stays in the page while empty, so that screen readers hear the first news.
    html! {
        <div {class}>
            <p role="status">{ words.to_owned() }</p>
            { offer.unwrap_or_default() }
            if !words.is_empty() {
                <button class="button round" aria-label={t!("Dismiss")} onclick={desk.announce.reform(|_| Toast::None)}>
                    { Icon::CLOSE.view() }
                </button>
            }
        </div>
    }
}
