//! A static site is published by uploading files.

use base::t;
use publishing::archive;
use restaurant::document::schema::NAME;
use restaurant::document::{Path, TEXT};
use web::platform::{clock, files};
use web::ui::{Icon, setup_list, typed, use_task, waiting};
use yew::prelude::*;

use super::package::{Package, gather};
use super::stranded::StrandedOnDevice;
use super::{cautions, xml_buttons};
use crate::rules::naming::slug;
use crate::view::editor::{Action, Editor, EditorProps};
use crate::view::form::card;

#[component]
pub fn Download(EditorProps { editor }: &EditorProps) -> Html {
    let task = use_task();
    let zip_button = |class: &'static str, words: &'static str, is_whole: bool| {
        let running = task.clone();
        let editor = editor.clone();
        let onclick = move |_| running.run(download(editor.clone(), is_whole));
        html! { <button {class} aria-disabled={task.busy()} {onclick}>{ Icon::DOWNLOAD.view() }{ words }</button> }
    };
    let venue = editor.venue.as_ref().filter(|_| editor.mistakes.is_empty());
    let content = html! {
        <>
            { cautions(editor) }
            if let Some(draft) = venue.cloned() {
                <StrandedOnDevice live={editor.draft.base.files.clone()} {draft} />
                <div class="field">
                    <label for="site-address">{ t!("Where the site will be") }</label>
                    <input
                        id="site-address"
                        inputmode="url"
                        placeholder="https://example.com/"
                        aria-describedby="site-address-notes"
                        value={editor.draft.address.clone()}
                        oninput={editor.act.reform(|event: InputEvent| Action::SetAddress(typed(&event)))}
                    />
                    <small id="site-address-notes" class="notes">
                        { t!("If you know it. Shared links need it to show your picture.") }
                    </small>
                </div>
                <p>
                    { t!("The whole site is a zip. Drop it on any static host, such as Cloudflare Pages or Netlify, and it is live.") }
                </p>
                { zip_button("button primary", t!("Download the whole site"), true) }
                <p>{ t!("If you have added files to this site by hand, unpack the changed files over it instead.") }</p>
                { zip_button("button", t!("Download the changed files"), false) }
                { task.busy().map(|_| waiting(t!("Packing the site…"))) }
                { task.outcome() }
                { xml_buttons(editor) }
            }
        </>
    };
    html! {
        <>
            { card(t!("Put it online"), content) }
            { venue.map(|venue| card(t!("Set-up check"), setup_list(&venue.restaurant.setup(false)))) }
        </>
    }
}

async fn download(editor: Editor, is_whole: bool) -> Result<String, String> {
    let failed = |cause: String| t!("Nothing was downloaded. {cause}", cause);
    let Package { files, missing } = gather(&editor, is_whole).await.map_err(failed)?;
    let stem = Some(slug(&editor.get(&Path::restaurant().to(&NAME), TEXT))).filter(|stem| !stem.is_empty());
    let name = format!("{}-{}.zip", stem.as_deref().unwrap_or("restaurant"), if is_whole { "site" } else { "changes" });
    files::download(
        &name,
        "application/zip",
        &archive::zip(&files, clock::now()).map_err(|error| failed(error.to_string()))?,
    );
    let started = t!("Your browser is downloading {file}.", file = name);
    if missing.is_empty() {
        Ok(started)
    } else {
        Err(format!("{started} {}", t!("These could not be found for it: {files}.", files = missing.join(", "))))
    }
}
