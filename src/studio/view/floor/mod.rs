//! Floor: the areas, and the plan of one of them.

mod canvas;
mod inspector;

use base::language::Phrase;
use base::t;
use restaurant::document::Path;
use restaurant::document::schema::{AREA, AREA_DEPOSIT, AREA_DESCRIPTION, FEATURES, JOIN};
use yew::prelude::*;

use super::editor::Editor;
use super::form::{
    Row, Values, add_button, all_fields, card, element_mistake, fields, grid, more, order_buttons, remove_button, rows,
};
use crate::rules::floor;
use canvas::Canvas;

const NEW_AREA: Values = &[("days-ahead", "30"), ("width", "600"), ("height", "400")];
const AREA_EXTRAS: &[&str] = &["covered", "warmer-than", "fallback", "decide-hours", "id"];
const USUAL_SEATS: [u32; 4] = [2, 4, 6, 8];
const JOINED: Row = Row {
    name: |number| t!(context = "tables pushed together", "join {number}", number),
    remove: || t!(context = "tables pushed together", "Remove join"),
};

pub fn view(editor: &Editor) -> Html {
    let areas = editor.document().list(&Path::restaurant(), &AREA);
    let selected = editor.selected.iter().find_map(|path| path.enclosing(&AREA));
    let current = selected.filter(|area| areas.contains(area)).or(areas.first().cloned());
    let tab = |area: &Path| {
        let name = Some(editor.get(area, "name")).filter(|name| !name.is_empty()).unwrap_or(t!("New area").into());
        html! {
            <button
                class="button"
                aria-pressed={(Some(area) == current.as_ref()).to_string()}
                onclick={editor.selecting(vec![area.clone()])}
            >
                { if editor.has_mistake_within(area) { t!("{area} (to mend)", area = name) } else { name } }
            </button>
        }
    };
    html! {
        <>
            <div class="actions" role="group" aria-label={t!("Areas")}>
                { areas.iter().map(tab).collect::<Html>() }
                { add_button(editor, &Path::restaurant(), &AREA, t!("Add area"), NEW_AREA) }
            </div>
            if let Some(area) = current {
                <div class="floor">
                    <div class="stack">
                        { palette(editor, &area) }
                        { element_mistake(editor, &area) }
                        <Canvas editor={editor.clone()} area={area.clone()} />
                    </div>
                    <div class="stack">
                        { inspector::view(editor) }{ joins(editor, &area) }{ settings(editor, &area) }
                    </div>
                </div>
            }
        </>
    }
}

fn palette(editor: &Editor, area: &Path) -> Html {
    let table = |seats: u32| {
        let area = area.clone();
        let onclick = editor.editing(move |document| Some(vec![floor::add_table(document, &area, seats)]));
        html! { <button class="button" {onclick}>{ t!("Table for {seats}", seats) }</button> }
    };
    let feature = |&(kind, name): &(&'static str, Phrase)| {
        let area = area.clone();
        let onclick = editor.editing(move |document| Some(vec![floor::add_feature(document, &area, kind)]));
        html! { <button class="button" {onclick}>{ name.text() }</button> }
    };
    html! {
        <fieldset class="palette">
            <legend>{ t!("Add to the plan") }</legend>
            <div class="actions">{ for USUAL_SEATS.map(table).into_iter().chain(FEATURES.iter().map(feature)) }</div>
        </fieldset>
    }
}

fn joins(editor: &Editor, area: &Path) -> Html {
    let has_joins = editor.document().has(&area.to(&JOIN));
    if has_joins { card(t!("Tables that join"), rows(editor, area, &JOIN, &JOINED)) } else { Html::default() }
}

fn settings(editor: &Editor, area: &Path) -> Html {
    let content = html! {
        <>
            { grid(html! {
                <>
                    { fields(editor, area, &["name", "width", "height", "days-ahead", "kind", "booking"]) }
                    { all_fields(editor, &area.to(&AREA_DESCRIPTION)) }
                </>
            }) }
            { super::form::own_deposit(editor, &area.to(&AREA_DEPOSIT)) }
            { more(editor, area, t!("Weather and id"), AREA_EXTRAS, Html::default()) }
            <div class="actions">
                { order_buttons(editor, area, t!("Move area up"), t!("Move area down")) }
                { remove_button(editor, area, t!("Remove area")) }
            </div>
        </>
    };
    card(t!("This area"), content)
}
