//! The owner's pictures, which wait in this browser until they are published.

mod shrink;
mod store;

pub use store::Pictures;

use restaurant::document::Kind;
use restaurant::document::schema::Setting;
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
    let noun = setting.label.to_lowercase();
    html! {
        <>
            if !address.is_empty() {
                <img
                    class="thumbnail"
                    src={editor.pictures.url(address).unwrap_or(address.clone())}
                    alt={format!("The {noun}")}
                />
            }
            { choose_file(format!("Choose {noun}").into(), Some("image/*".into()), on_choose) }
            if !address.is_empty() {
                <button class="button" onclick={set.reform(|_| String::new())}>{ format!("Remove {noun}") }</button>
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
    let bytes = bytes.map_err(|cause| format!("{}: {cause}.", file.name()))?;
    let (address, pictures) = Pictures::of_one(bytes).ok_or("This browser could not make the picture smaller.")?;
    let stored = pictures.store().await;
    act.emit(Action::SetPictures(pictures));
    set.emit(address);
    stored.map(|()| String::new()).map_err(|error| format!("Publish this picture before you leave the page. {error}"))
}
