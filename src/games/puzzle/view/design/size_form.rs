//! Rows, Columns and Generate.

use kit::platform::input::Cover;
use kit::ui::use_fresh_press;
use web::platform::page;
use web::ui::{Tone, setter, typed};
use yew::prelude::*;

use super::message_box::message_box;
use crate::rules::{Level, Side};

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
    let is_complaining = use_state(|| false);
    use_fresh_press(*is_complaining, Cover::Spot);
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
        let entries = entries.clone();
        let on_generate = on_generate.clone();
        let complain = is_complaining.setter();
        move |event: SubmitEvent| {
            event.prevent_default();
            let sides = entries.each_ref().map(|entry| {
                let side = entry.text.parse::<Side>();
                entry.set(Entry { text: entry.text.clone(), fault: side.clone().err() });
                side
            });
            match sides {
                [Ok(rows), Ok(columns)] => on_generate.emit(Level::empty(rows, columns)),
                [rows, _] => {
                    // The message box gives the focus back to this field.
                    page::focus(if rows.is_err() { "[name=Rows]" } else { "[name=Columns]" });
                    complain.set(true);
                }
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
                    aria-invalid={entry.fault.is_some().to_string()} />
            </label>
        }
    });
    let faults =
        NAMES.into_iter().zip(&entries).filter_map(|(name, entry)| Some(format!("{name} {}. ", entry.fault.as_ref()?)));
    html! {
        <>
            <form class="size-form" {onsubmit}>{ for fields }<button class="button">{ "Generate" }</button></form>
            if *is_complaining {
                { message_box(
                    "That size will not do",
                    Tone::Trouble,
                    faults.collect(),
                    setter(&is_complaining).reform(|()| false),
                ) }
            }
        </>
    }
}
