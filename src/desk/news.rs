//! The line that says what was just done, with the way to take it back.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::Desk;
use super::acting::Deed;
use crate::ui::Icon;

/// The shared book holds a cancellation's mail back for a little longer.
const UNDO_MS: u32 = 12_000;

#[derive(Clone, Default, PartialEq)]
pub enum News {
    #[default]
    None,
    /// It is on its way.
    Sending(String),
    /// It is done, and may be undone.
    Done(String, Option<Deed>),
    /// It is not, or may not be, and may be tried again. This stays until it is dismissed.
    Trouble(String, Option<Deed>),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub news: News,
}

#[component]
pub fn NewsLine(Props { desk, news }: &Props) -> Html {
    let announce = desk.announce.clone();
    use_effect_with(news.clone(), move |news| {
        let timer = matches!(news, News::Done(..)).then(|| Timeout::new(UNDO_MS, move || announce.emit(News::None)));
        move || drop(timer)
    });
    let offer = |icon: Icon, words: &'static str, deed: &Option<Deed>| {
        let desk = desk.clone();
        let deed = deed.clone()?;
        Some(
            html! { <button class="button" onclick={move |_| desk.send(deed.clone())}>{ icon.view() }{ words }</button> },
        )
    };
    let (class, words, offer) = match news {
        News::None => ("toast none", "", None),
        News::Sending(words) => ("toast sending", words.as_str(), None),
        News::Done(words, undo) => ("toast", words.as_str(), offer(Icon::UNDO, "Undo", undo)),
        News::Trouble(words, again) => ("toast trouble", words.as_str(), offer(Icon::RESTART, "Try again", again)),
    };
    // The status stays in the page while empty, so that screen readers hear the first news.
    html! {
        <div {class}>
            <p role="status">{ words.to_owned() }</p>
            { offer.unwrap_or_default() }
            if !words.is_empty() {
                <button class="button round" aria-label="Dismiss" onclick={desk.announce.reform(|_| News::None)}>{ Icon::CLOSE.view() }</button>
            }
        </div>
    }
}
