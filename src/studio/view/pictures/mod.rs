//! The owner's pictures, which wait in this browser until they are published.

mod shrink;
mod store;

pub use store::Pictures;

use base::t;
use restaurant::document::schema::Setting;
use restaurant::document::{Kind, TEXT};
use web::ui::{choose_file, use_task};
use web_sys::File;
use yew::prelude::*;

use super::editor::{Action, Editor};

/// The longer side of a logo, which is enough for the largest icon.
const LOGO_SIDE: u32 = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub setting: &'static Setting,
    pub address: String,
    pub set: Callback<String>,
}

#[component]
pub fn PictureField(Props { editor, setting, address, set }: &Props) -> Html {
    let task = use_task();
    let on_choose = {
        let task = task.clone();
        let act = editor.act.clone();
        let set = set.clone();
        let kind = setting.kind;
        Callback::from(move |file| task.run(take(file, kind, act.clone(), set.clone())))
    };
    let (alt, choose, remove) = match (setting.kind, setting.name) {
        (Kind::Logo, _) => (t!("The logo"), t!("Choose logo"), t!("Remove logo")),
        (_, TEXT) => (t!("The photo"), t!("Choose photo"), t!("Remove photo")),
        _ => (t!("The front page picture"), t!("Choose front page picture"), t!("Remove front page picture")),
    };
    html! {
        <>
            if !address.is_empty() {
                <img
                    class="thumbnail"
                    src={editor.pictures.url(address).unwrap_or(address.clone())}
                    {alt}
                />
            }
            { choose_file(choose.into(), Some("image/*".into()), on_choose) }
            if !address.is_empty() {
                <button class="button" onclick={set.reform(|_| String::new())}>{ remove }</button>
            }
            { task.outcome() }
        </>
    }
}

async fn take(file: File, kind: Kind, act: Callback<Action>, set: Callback<String>) -> Result<String, String> {
    let bytes = match kind {
        Kind::Photo(side) => shrink::to_jpeg(&file, side).await,
        _ => shrink::to_png(&file, LOGO_SIDE).await,
    };
    let (address, pictures) = Pictures::of_one(bytes?).ok_or(t!("This browser could not make the picture smaller."))?;
    let stored = pictures.store().await;
    act.emit(Action::SetPictures(pictures));
    set.emit(address);
    stored
        .map(|()| String::new())
        .map_err(|error| t!("Publish this picture before you leave the page. {error}", error = error.to_string()))
}
