//! The translations whose text has been changed or removed.

use base::t;
use yew::prelude::*;

use super::offered::name_of;
use crate::rules::translations::{self, LeftOver, Table};
use crate::view::editor::{Editor, field_id};
use crate::view::form::card;

/// The rest are listed as these are dealt with.
const MOST_LISTED: usize = 20;

pub fn view(editor: &Editor, table: &Table) -> Html {
    let count = table.left_over.len();
    if count == 0 {
        return Html::default();
    }
    let remove_all = editor.editing(|document| {
        translations::remove_left_over(document);
        None
    });
    let content = html! {
        <>
            <p>
                { t!(
                    "Guests do not see {count} translation, because its text has been changed or removed."
                        | "Guests do not see {count} translations, because their texts have been changed or removed.",
                    count
                ) }
            </p>
            <ul class="stack">{ for table.left_over.iter().take(MOST_LISTED).map(|one| line(editor, table, one)) }</ul>
            if count > 1 {
                <button class="button" onclick={remove_all}>{ t!("Remove all that are left over") }</button>
            }
        </>
    };
    card(t!(context = "translations that match no text", "Left over"), content)
}

fn line(editor: &Editor, table: &Table, left_over: &LeftOver) -> Html {
    let LeftOver { path, own, translation } = left_over;
    let reuse = table.heir(left_over).map(|text| {
        let path = path.clone();
        let heir = text.to_owned();
        let onclick = editor.editing(move |document| {
            translations::reuse(document, &path, &heir);
            None
        });
        html! { <button class="button" {onclick}>{ t!("Use it for “{text}”", text) }</button> }
    });
    let doomed = path.clone();
    let onclick = editor.editing(move |document| {
        document.remove(&doomed);
        None
    });
    html! {
        <li id={field_id(path, "for")} class="part stack left-over" tabindex="-1">
            <p>
                <strong>{ own }</strong><br />
                { name_of(editor, &path.parent()) }{ " · " }
                <span lang={editor.get(&path.parent(), "code")}>{ translation }</span>
            </p>
            { editor.mistake(path, Some("for")).map(|words| html! { <p class="field-problem">{ words }</p> }) }
            <div class="actions">{ reuse }<button class="button" {onclick}>{ t!("Remove translation") }</button></div>
        </li>
    }
}
