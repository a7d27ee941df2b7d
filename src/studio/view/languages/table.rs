//! The table of translations: a row for each of the owner's texts, and a column for each language.

use std::collections::BTreeSet;
use std::rc::Rc;

use base::t;
use restaurant::document::Path;
use web::ui::{Shared, check_chip, setter, typed};
use yew::prelude::*;

use super::offered::name_of;
use crate::rules::translations::{self, Row, Table};
use crate::view::editor::{Action, Editor, field_id, typing};
use crate::view::locale;

/// A long menu has too many fields to draw at once.
const ROWS_AT_ONCE: usize = 100;
/// About as many letters as fit on one line of a cell.
const LINE_LENGTH: usize = 30;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub editor: Editor,
    pub table: Shared<Table>,
}

#[derive(PartialEq)]
struct Column {
    path: Path,
    code: String,
    name: String,
}

#[component]
pub fn Translations(Props { editor, table }: &Props) -> Html {
    let most = use_state(|| ROWS_AT_ONCE);
    let only_missing = use_state(|| false);
    // A row that has been shown as missing stays, or it would vanish at the first letter typed.
    let were_missing = use_mut_ref(BTreeSet::new);
    let mut were_missing = were_missing.borrow_mut();
    if *only_missing {
        were_missing.extend(table.rows.iter().filter(|row| !row.is_complete()).map(|row| row.own.clone()));
    } else {
        were_missing.clear();
    }
    let rows: Vec<_> = table.rows.iter().filter(|row| !*only_missing || were_missing.contains(&row.own)).collect();
    let column =
        |path: &Path| Column { path: path.clone(), code: editor.get(path, "code"), name: name_of(editor, path) };
    let columns: Rc<[_]> = table.languages.iter().map(column).collect();
    let house = translations::offered(editor.document()).into_iter().next();
    let house_tag = AttrValue::from(house.as_ref().map(ToString::to_string).unwrap_or_default());
    let line = |row: &&Row| {
        html! {
            <Line key={row.own.as_str()} row={Row::clone(row)} columns={columns.clone()} house={&house_tag} act={&editor.act} />
        }
    };
    let missing: usize = (0..columns.len()).map(|column| table.missing(column)).sum();
    let more = *most + ROWS_AT_ONCE;
    html! {
        <>
            <p>{ t!("Guests read a text that you leave empty as it is.") }</p>
            <div class="actions">
                { check_chip(t!("Show only what is missing").into(), *only_missing, setter(&only_missing)) }
                <p class="quiet" role="status">
                    if missing == 0 {
                        { t!("Everything is translated.") }
                    } else {
                        { t!("{count} translation is missing." | "{count} translations are missing.", count = missing) }
                    }
                </p>
            </div>
            if !rows.is_empty() {
                <div class="translations">
                    <table>
                        <thead>
                            <tr>
                                <th scope="col">{ house.as_ref().map(locale::name_of) }</th>
                                { for columns.iter().map(|column| html! { <th scope="col">{ &column.name }</th> }) }
                            </tr>
                        </thead>
                        <tbody>{ for rows.iter().take(*most).map(line) }</tbody>
                    </table>
                </div>
            }
            if rows.len() > *most {
                <button class="button" onclick={setter(&most).reform(move |_| more)}>
                    { t!("Show more ({count} text to go)" | "Show more ({count} texts to go)", count = rows.len() - *most) }
                </button>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LineProps {
    row: Row,
    columns: Rc<[Column]>,
    house: AttrValue,
    act: Callback<Action>,
}

/// It is given nothing of the rest of the draft, so that typing draws one row afresh and no other.
#[component]
fn Line(LineProps { row, columns, house, act }: &LineProps) -> Html {
    let lines = row.own.chars().count().div_ceil(LINE_LENGTH).clamp(1, 8).to_string();
    let cell = |(place, (column, translation)): (usize, (&Column, &String))| {
        let language = column.path.clone();
        let own = row.own.clone();
        let subject = field_id(&language, &own);
        let set = typing(act, subject, move |document, text| translations::say(document, &language, &own, text));
        html! {
            <td>
                <div class={classes!("field", row.lacks(place).then_some("missing"))}>
                    <span class="column" aria-hidden="true">{ &column.name }</span>
                    <textarea
                        lang={column.code.clone()}
                        rows={lines.clone()}
                        aria-label={format!("{} · {}", column.name, row.own)}
                        placeholder={t!(context = "a translation", "Missing")}
                        value={translation.clone()}
                        oninput={set.reform(|event: InputEvent| typed(&event))}
                    />
                </div>
            </td>
        }
    };
    html! {
        <tr>
            <th scope="row" lang={house}>{ &row.own }</th>
            { for columns.iter().zip(&row.translations).enumerate().map(cell) }
        </tr>
    }
}
