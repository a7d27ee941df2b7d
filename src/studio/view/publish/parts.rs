//! What both ways of publishing show.

use base::language::and_list;
use base::t;
use web::platform::clock::browser_zones;
use web::platform::{files, location};
use web::ui::{Tone, notice};
use yew::prelude::*;

use super::super::editor::Editor;
use super::super::section;

/// What the owner should know first: the mistakes, or else the warnings and that comments will go.
pub(super) fn cautions(editor: &Editor) -> Html {
    let names: Vec<_> = editor.draft.work.losing_comments(browser_zones).into_iter().map(String::from).collect();
    if !editor.mistakes.is_empty() {
        return section::mistakes(editor);
    }
    let words = t!(
        "The studio writes {files} afresh, without the comments that were there. Every setting is kept.",
        files = and_list(&names)
    );
    html! { <>{ section::warnings(editor, None) }if !names.is_empty() { { notice(Tone::Info, words) } }</> }
}

/// The draft's two files, to keep or to edit by hand.
pub(super) fn xml_buttons(editor: &Editor) -> Html {
    let button = |(name, text): (&'static str, &str)| {
        let text = text.to_owned();
        let onclick = move |_| files::download(name, "application/xml", text.as_bytes());
        html! { <button class="button" {onclick}>{ t!("Download {file}", file = name) }</button> }
    };
    html! { <div class="actions">{ for editor.draft.work.files(browser_zones).named().map(button) }</div> }
}

/// The site's address with a `/` at its end: the one that the owner gave, or else this page's.
pub(super) fn home(given: &str) -> String {
    let address = match given.trim() {
        "" => location::full_link(""),
        given if given.contains("://") => given.into(),
        given => format!("https://{given}"),
    };
    format!(
        "{}/",
        address.split(['?', '#']).next().unwrap_or_default().trim_end_matches("index.html").trim_end_matches('/')
    )
}
