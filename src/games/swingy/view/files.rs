//! Export and import, and the warning shown while the game is not being saved.

use std::rc::Rc;

use base::text::{Problems, count};
use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::files::{self, Opened};
use web::ui::{Confirm, OpenFile, Tone, file_problems, notice, setter};
use yew::prelude::*;

use super::session::Request;
use super::shelf::Unsaved;
use crate::store::Store;

#[derive(Properties, PartialEq)]
pub struct FilesProps {
    pub ask: Callback<Request>,
}

enum Import {
    None,
    Refused(String, Problems),
    Waiting { name: String, heroes: usize, bytes: Rc<[u8]> },
}

impl From<Opened> for Import {
    fn from(Opened { name, bytes }: Opened) -> Self {
        let vetted = bytes.and_then(|bytes| match Store::from_bytes(&bytes).and_then(|mut store| store.roster()) {
            Ok(roster) => Ok((roster.0.len(), bytes.into())),
            Err(why) => Err(Problems::whole_file(format!("{why}. Your heroes are as they were."))),
        });
        match vetted {
            Ok((heroes, bytes)) => Self::Waiting { name, heroes, bytes },
            Err(problems) => Self::Refused(name, problems),
        }
    }
}

#[component]
pub fn Files(FilesProps { ask }: &FilesProps) -> Html {
    let import = use_state(|| Import::None);
    use_fresh_press(matches!(*import, Import::Waiting { .. }), Cover::Spot);
    let set = setter(&import);
    let outcome = match &*import {
        Import::None => Html::default(),
        Import::Refused(name, problems) => file_problems(name, problems),
        Import::Waiting { name, heroes, bytes } => {
            let heroes = count(*heroes, "hero", "heroes");
            let words = format!("{name} holds {heroes}. Importing it replaces every hero in this browser.");
            confirm(words, Some(Rc::clone(bytes)), ask, set.reform(|()| Import::None))
        }
    };
    html! {
        <div class="stack">
            <div class="actions">
                <button class="button" onclick={ask.reform(|_| Request::Export)}>{ "Export heroes" }</button>
                <OpenFile label="Import heroes" limit={Store::LIMIT} on_open={set.reform(Import::from)} />
            </div>
            { outcome }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct WarningProps {
    pub unsaved: Option<Unsaved>,
    pub ask: Callback<Request>,
}

#[component]
pub fn Warning(WarningProps { unsaved, ask }: &WarningProps) -> Html {
    let is_asking = use_state(|| false);
    use_fresh_press(*is_asking, Cover::Spot);
    let show = setter(&is_asking);
    let (why, bytes) = match unsaved {
        None => return Html::default(),
        Some(Unsaved::Storage(why)) => {
            return notice(Tone::Trouble, format!("{why} You can play, but export your heroes before you leave."));
        }
        Some(Unsaved::Unreadable(why, bytes)) => (why, Rc::clone(bytes)),
    };
    let download = move |_| files::download("swingy-unreadable.sqlite", "application/vnd.sqlite3", &bytes);
    let content = html! {
        <>
            <p>
                { format!(
                    "The saved game cannot be read: {why}. It has been left as it is, so play is not being saved.",
                ) }
            </p>
            <div class="actions">
                <button class="button" onclick={download}>{ "Download it" }</button>
                <button class="button" onclick={show.reform(|_| true)}>{ "Start afresh" }</button>
            </div>
            if *is_asking {
                { confirm(
                    "The game that you see now will replace the one that cannot be read.".into(),
                    None,
                    ask,
                    show.reform(|()| false),
                ) }
            }
        </>
    };
    notice(Tone::Trouble, content)
}

fn confirm(words: String, file: Option<Rc<[u8]>>, ask: &Callback<Request>, close: Callback<()>) -> Html {
    let ask = ask.clone();
    let on_yes = close.reform(move |()| ask.emit(Request::Replace(file.clone())));
    html! {
        <Confirm title="Replace your saved heroes?" yes="Replace" on_no={close} {on_yes}><p>{ words }</p></Confirm>
    }
}
