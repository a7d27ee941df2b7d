//! The File menu: open, save, share, and the other designs.

use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::page;
use web::ui::{OpenFile, SaveFile, ShareLink, Tone};
use yew::prelude::*;

use super::message_box::message_box;
use super::{Message, Successor, drafts};
use crate::rules::{Level, file};
use crate::view::icons;
use crate::view::open::{obstacle, use_opener};
use crate::view::route::Route;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub level: Level,
    pub send: Callback<Message>,
}

#[derive(Clone, PartialEq)]
enum Showing {
    Nothing,
    Menu,
    Save,
    /// Under this name.
    Saved(String),
    Share,
    Others,
}

#[component]
pub fn FileMenu(Props { level, send }: &Props) -> Html {
    let showing = use_state(|| Showing::Nothing);
    use_fresh_press((*showing).clone(), Cover::Spot);
    // This dialog follows another, so it finds no control to give the focus back to.
    use_effect_with(matches!(*showing, Showing::Saved(_)), |&is_saved| {
        move || {
            if is_saved {
                page::focus(".file-menu > button");
            }
        }
    });
    let setter = showing.setter();
    let show = Callback::from(move |next| {
        // The item that has the focus is about to be hidden.
        page::focus(".file-menu > button");
        setter.set(next);
    });
    let opened = send.reform(|(name, level)| Message::Offer(Successor::File(name), level));
    let (on_open, opening) = use_opener(Callback::from(move |file| {
        opened.emit(file);
        Ok(())
    }));
    let on_open = closing(&show, on_open);
    let item = |label: &'static str, next: Showing, refusal: Option<String>| {
        let onclick = match refusal {
            Some(words) => closing(&show, send.reform(move |_| Message::Say(Tone::Trouble, words.clone()))),
            None => show.reform(move |_| next.clone()),
        };
        html! { <button class="button" {onclick}>{ label }</button> }
    };
    let is_open = *showing == Showing::Menu;
    let has_others = is_open && !drafts::other_than(level).is_empty();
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
                if has_others {
                    { item("Other designs", Showing::Others, None) }
                }
            </div>
            { opening }
            { dialog(&showing, level, &show, send) }
        </div>
    }
}

fn dialog(showing: &Showing, level: &Level, show: &Callback<Showing>, send: &Callback<Message>) -> Html {
    let on_close = show.reform(|()| Showing::Nothing);
    match showing {
        Showing::Nothing | Showing::Menu => Html::default(),
        Showing::Save => {
            let send = send.clone();
            let on_done = show.reform(move |name: Option<String>| {
                name.inspect(|_| send.emit(Message::Saved)).map_or(Showing::Nothing, Showing::Saved)
            });
            html! { <SaveFile name="level.qgame" text={file::write(level)} {on_done} /> }
        }
        Showing::Saved(name) => {
            message_box("Level saved", Tone::Good, format!("Saved {name}: {}.", level.census()), on_close)
        }
        Showing::Share => html! { <ShareLink hash={Route::Shared(level.clone()).hash()} {on_close} /> },
        Showing::Others => {
            drafts::chooser(drafts::other_than(level), closing(show, send.reform(Message::Resume)), on_close)
        }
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
