//! The editor's tools, and its fields for exact numbers.

use kit::geometry::Point;
use yew::prelude::*;

use super::number_field::NumberField;
use crate::rules::{Edit, Editor, Kind, Tomb, Tool};
use crate::view::kit::Art;

/// A chip for each kind, and the broom.
pub fn tools(chosen: Tool, edit: &Callback<Edit>) -> Html {
    let adding = Kind::ALL.map(|kind| (Tool::Add(kind), Art::of(kind), kind.name()));
    let chips = adding.into_iter().chain([(Tool::Remove, Art::Broom, "Remove")]).map(|(tool, art, name)| {
        let onchange = edit.reform(move |_| Edit::Choose(tool));
        html! {
            <label class="choice">
                <input type="radio" name="tool" checked={tool == chosen} {onchange} />{ art.view() }{ name }
            </label>
        }
    });
    html! { <div class="tools" role="radiogroup" aria-label="What a tap places">{ for chips }</div> }
}

/// Her energy, and the place of the piece that was last touched.
pub fn details(editor: &Editor, edit: &Callback<Edit>) -> Html {
    let read = Callback::from(|text: String| Tomb::read_energy(&text).map(f64::from));
    html! {
        <div class="card stack">
            <NumberField label="Energy" value={f64::from(editor.tomb().energy)} {read}
                steps={["Less energy", "More energy"]} on_change={edit.reform(|to| Edit::Energy(to as i32))}>
                { Art::Energy.view() }
            </NumberField>
            if let Some((piece, at)) = editor.selected() {
                <fieldset class="place">
                    <legend>{ piece.kind.name() }</legend>
                    { coordinate("x", at.x, edit.reform(move |x| Edit::Position(Point { x, ..at }))) }
                    { coordinate("y", at.y, edit.reform(move |y| Edit::Position(Point { y, ..at }))) }
                </fieldset>
            } else {
                <p class="quiet">{ "Tap the floor to add something. Drag anything to move it." }</p>
            }
        </div>
    }
}

fn coordinate(label: &'static str, value: f64, on_change: Callback<f64>) -> Html {
    let read = Callback::from(move |text: String| Tomb::read_coordinate(label, &text));
    html! { <NumberField {label} {value} {read} {on_change} /> }
}
