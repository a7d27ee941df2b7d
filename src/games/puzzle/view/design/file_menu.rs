//! The File menu: open, save and share.

use yew::prelude::*;

use super::Message;
use crate::games::puzzle::rules::{Level, file};
use crate::games::puzzle::view::icons;
use crate::games::puzzle::view::open::{obstacle, use_opener};
use crate::games::puzzle::view::route::Route;
use crate::platform::page;
use crate::ui::{OpenFile, SaveFile, ShareLink, Tone};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: Level,
    pub send: Callback<Message>,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Nothing,
    Menu,
    Save,
    Share,
}

#[component]
pub fn FileMenu(Props { level, send }: &Props) -> Html {
    let showing = use_state(|| Showing::Nothing);
    let setter = showing.setter();
    let show = Callback::from(move |next| {
        // The item that has the focus is about to be hidden.
        page::focus(".file-menu > button");
        setter.set(next);
    });
    let opened = send.reform(|(name, level)| Message::Opened(name, level));
    let (on_open, opening) = use_opener(Callback::from(move |file| {
        opened.emit(file);
        Ok(())
    }));
    let on_open = closing(&show, on_open);
    let item = |label: &'static str, next: Showing, refusal: Option<String>| {
        let onclick = match refusal {
            Some(words) => closing(&show, send.reform(move |_| Message::Say(Tone::Trouble, words.clone()))),
            None => show.reform(move |_| next),
        };
        html! { <button class="button" {onclick}>{ label }</button> }
    };
    let (census, is_open) = (level.census(), *showing == Showing::Menu);
    let saved = send.filter_reform(move |name: Option<String>| {
        Some(Message::Say(Tone::Good, format!("Saved {}: {census}.", name?)))
    });
    let on_done = closing(&show, Callback::from(move |name| saved.emit(name).unwrap_or_default()));
    let escape = show
        .filter_reform(move |event: KeyboardEvent| (is_open && event.key() == "Escape").then_some(Showing::Nothing));
    html! {
        <div class="file-menu" onkeydown={move |event| escape.emit(event).unwrap_or_default()}>
            <button class="button" aria-expanded={is_open.to_string()}
                onclick={show.reform(move |_| if is_open { Showing::Nothing } else { Showing::Menu })}>
                { icons::FILE.view() }{ "File" }
            </button>
            <div class="veil" hidden={!is_open} onclick={show.reform(|_| Showing::Nothing)} />
            <div class="items card" hidden={!is_open}>
                <OpenFile label="Open" {on_open} />
                { item("Save", Showing::Save, level.check_doors().err().map(|why| format!("Not saved: {why}."))) }
                { item("Share by link", Showing::Share, obstacle(level).map(|why| format!("Not shared: {why}."))) }
            </div>
            { opening }
            if *showing == Showing::Save {
                <SaveFile name="level.qgame" text={file::write(level)} {on_done} />
            } else if *showing == Showing::Share {
                <ShareLink hash={Route::Shared(level.clone()).hash()} on_close={show.reform(|()| Showing::Nothing)} />
            }
        </div>
    }
}

/// Closes whatever is showing, and then calls `then`.
fn closing<T: 'static>(show: &Callback<Showing>, then: Callback<T>) -> Callback<T> {
    let show = show.clone();
    Callback::from(move |value| {
        show.emit(Showing::Nothing);
        then.emit(value);
    })
}
