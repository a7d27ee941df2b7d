//! Rows, Columns and Generate.

use yew::prelude::*;

use crate::games::puzzle::rules::{Level, Side};
use crate::platform::page;
use crate::ui::typed;

const NAMES: [&str; 2] = ["Rows", "Columns"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rows: u8,
    pub columns: u8,
    /// Called with an empty grid of the size typed.
    pub on_generate: Callback<Level>,
}

#[derive(Clone, Default, PartialEq)]
struct Entry {
    text: String,
    fault: Option<String>,
}

#[component]
pub fn SizeForm(&Props { rows, columns, ref on_generate }: &Props) -> Html {
    let entries = [use_state(Entry::default), use_state(Entry::default)];
    use_effect_with([rows, columns], {
        let entries = entries.clone();
        move |sides| {
            entries
                .iter()
                .zip(sides)
                .for_each(|(entry, side)| entry.set(Entry { text: side.to_string(), fault: None }));
        }
    });
    let onsubmit = {
        let (entries, on_generate) = (entries.clone(), on_generate.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let sides = entries.each_ref().map(|entry| {
                let side = entry.text.parse::<Side>();
                entry.set(Entry { text: entry.text.clone(), fault: side.clone().err() });
                side
            });
            match sides {
                [Ok(rows), Ok(columns)] => on_generate.emit(Level::empty(rows, columns)),
                [rows, _] => page::focus(if rows.is_err() { "[name=Rows]" } else { "[name=Columns]" }),
            }
        }
    };
    let fields = NAMES.into_iter().zip(&entries).map(|(name, entry)| {
        let setter = entry.setter();
        let oninput = move |event: InputEvent| setter.set(Entry { text: typed(&event), fault: None });
        html! {
            <label class="field">
                { name }
                <input {name} inputmode="numeric" autocomplete="off" value={entry.text.clone()} {oninput}
                    aria-invalid={entry.fault.is_some().to_string()} aria-describedby="size-faults" />
            </label>
        }
    });
    let faults =
        NAMES.into_iter().zip(&entries).filter_map(|(name, entry)| Some(format!("{name} {}. ", entry.fault.as_ref()?)));
    html! {
        <form class="size-form" {onsubmit}>
            { for fields }
            <button class="button">{ "Generate" }</button>
            <p id="size-faults" class="field-problem" role="alert">{ for faults }</p>
        </form>
    }
}
