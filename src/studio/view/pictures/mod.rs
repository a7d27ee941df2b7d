//! The owner's pictures, which wait in this browser until they are published.

mod shrink;
mod store;

pub use store::Pictures;

use base::t;
use restaurant::document::schema::{PICTURE, SRCSET, Setting};
use restaurant::document::{Kind, Path};
use web::ui::{choose_file, use_task};
use web_sys::File;
use yew::prelude::*;

use super::editor::{Action, Editor};

/// The longer side of a logo, which is enough for the largest icon.
const LOGO_SIDE: u32 = 400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub path: Path,
    pub setting: &'static Setting,
}

#[component]
pub fn PictureField(Props { editor, path, setting }: &Props) -> Html {
    let address = &editor.get(path, setting.name);
    let (path, name) = (path.clone(), setting.name);
    let is_front = path.part() == &PICTURE;
    // The picture and its sizes are one step for Undo.
    let set = editor.act.reform(move |(address, sizes): (String, String)| {
        let path = path.clone();
        let change = move |document: &mut restaurant::document::Document| {
            if path.part().setting(SRCSET.name).is_some() {
                document.set(&path, SRCSET.name, sizes);
            }
            document.set(&path, name, address);
            None
        };
        Action::Edit { subject: None, change: Box::new(change) }
    });
    let task = use_task();
    let on_choose = {
        let task = task.clone();
        let act = editor.act.clone();
        let set = set.clone();
        let kind = setting.kind;
        Callback::from(move |file| task.run(take(file, kind, act.clone(), set.clone())))
    };
    let (alt, choose, remove) = match (setting.kind, is_front) {
        (Kind::Logo, _) => (t!("The logo"), t!("Choose logo"), t!("Remove logo")),
        (_, false) => (t!("The photo"), t!("Choose photo"), t!("Remove photo")),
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
                <button class="button" onclick={set.reform(|_| Default::default())}>{ remove }</button>
            }
            { task.outcome() }
        </>
    }
}

async fn take(
    file: File,
    kind: Kind,
    act: Callback<Action>,
    set: Callback<(String, String)>,
) -> Result<String, String> {
    let drawn = match kind {
        Kind::Photo(side) => shrink::to_jpegs(&file, &[side / 4, side / 2, side]).await,
        _ => shrink::to_png(&file, LOGO_SIDE).await,
    };
    let (mut address, mut sizes, mut pictures) = (String::new(), Vec::new(), Pictures::default());
    for (bytes, width) in drawn? {
        let (own, one) = Pictures::of_one(bytes).ok_or(t!("This browser could not make the picture smaller."))?;
        sizes.push(format!("{own} {width}w"));
        (address, pictures) = (own, pictures.with(&one));
    }
    // A small photo is the same in every size.
    sizes.dedup();
    let sizes = if sizes.len() > 1 { sizes.join(", ") } else { String::new() };
    let stored = pictures.store().await;
    act.emit(Action::SetPictures(pictures));
    set.emit((address, sizes));
    stored
        .map(|()| String::new())
        .map_err(|error| t!("Publish this picture before you leave the page. {error}", error = error.to_string()))
}
