//! The editor's tools, and its fields for exact numbers.

use yew::prelude::*;

use crate::games::shared::geometry::Point;
use crate::games::treasure::rules::{Edit, Editor, Kind, Tomb, Tool};
use crate::games::treasure::view::kit::Art;
use crate::ui::{Stepper, typed};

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
    let energy = match u32::try_from(editor.tomb().energy) {
        Ok(value) => html! {
            <div class="meter">
                { Art::Energy.view() }<strong>{ "Energy" }</strong>
                <Stepper label="Energy" fewer="Less energy" more="More energy" {value} min={0}
                    max={Tomb::MOST_ENERGY.unsigned_abs()} on_change={edit.reform(|to: u32| Edit::Energy(to.cast_signed()))} />
            </div>
        },
        // Only a file can start her below zero, which the stepper cannot show.
        Err(_) => number("Energy", editor.tomb().energy.into(), edit.reform(|to| Edit::Energy(to as i32))),
    };
    html! {
        <div class="card stack">
            { energy }
            if let Some((piece, at)) = editor.selected() {
                <fieldset class="place">
                    <legend>{ piece.kind.name() }</legend>
                    { number("x", at.x, edit.reform(move |x| Edit::Position(Point { x, ..at }))) }
                    { number("y", at.y, edit.reform(move |y| Edit::Position(Point { y, ..at }))) }
                </fieldset>
            } else {
                <p class="quiet">{ "Tap the floor to add something. Drag anything to move it." }</p>
            }
        </div>
    }
}

/// A field that goes back to its value when what is typed is not a number.
fn number(label: &'static str, value: f64, on_change: Callback<f64>) -> Html {
    let onchange = on_change
        .reform(move |event| typed(&event).parse().ok().filter(|typed: &f64| typed.is_finite()).unwrap_or(value));
    html! { <label class="field">{ label }<input type="number" step="any" value={value.to_string()} {onchange} /></label> }
}
