//! Languages: those that guests are offered, and the owner's words in each.

mod left_over;
mod offered;
mod table;

use base::t;
use web::ui::Shared;
use yew::prelude::*;

use super::editor::Editor;
use super::form::card;
use crate::rules::translations::Table;
use table::Translations;

pub fn view(editor: &Editor) -> Html {
    let table = Shared::new(Table::of(editor.document()));
    html! {
        <>
            { card(t!("Languages for guests"), offered::view(editor, &table)) }
            { left_over::view(editor, &table) }
            if !table.languages.is_empty() {
                { card(t!("Translations"), html! { <Translations editor={editor.clone()} {table} /> }) }
            }
        </>
    }
}
