//! A number that is typed. It is read as a file's is, and the field says so when it cannot be.

use web::ui::{Icon, typed};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub value: f64,
    /// The number in a text, or what is wrong with it.
    pub read: Callback<String, Result<f64, String>>,
    pub on_change: Callback<f64>,
    /// The names of a minus and a plus button, if it is to have them.
    #[prop_or_default]
    pub steps: Option<[&'static str; 2]>,
    /// Shown beside the label.
    #[prop_or_default]
    pub children: Html,
}

/// What was typed. It stays in the field until the number is changed by other means.
struct Typed {
    text: String,
    value: f64,
    fault: Option<String>,
}

#[component]
pub fn NumberField(&Props { label, value, ref read, ref on_change, steps, ref children }: &Props) -> Html {
    let last = use_state(|| None::<Typed>);
    use_effect_with(value, {
        let last = last.clone();
        move |&value| {
            if last.as_ref().is_some_and(|last| last.value != value) {
                last.set(None);
            }
        }
    });
    let oninput = {
        let last = last.setter();
        let read = read.clone();
        let on_change = on_change.clone();
        move |event: InputEvent| {
            let text = typed(&event);
            let number = read.emit(text.trim().into());
            number.iter().for_each(|&number| on_change.emit(number));
            last.set(Some(Typed { text, value: *number.as_ref().unwrap_or(&value), fault: number.err() }));
        }
    };
    let text = last.as_ref().map_or_else(|| value.to_string(), |last| last.text.clone());
    let fault = last.as_ref().and_then(|last| last.fault.as_ref()).map(|fault| match text.trim() {
        "" | "-" => format!("Type a number. Until then it is {value}."),
        _ => format!("The {fault}. It is still {value}."),
    });
    let id = format!("fault-of-{label}");
    let input = html! {
        <input inputmode="decimal" autocomplete="off" aria-label={label} value={text} {oninput}
            aria-invalid={fault.is_some().to_string()} aria-describedby={id.clone()} />
    };
    let step = |name: &'static str, icon: Icon, to: f64| {
        html! { <button aria-label={name} onclick={on_change.reform(move |_| to)}>{ icon.view() }</button> }
    };
    html! {
        <div class="number">
            if let Some([less, more]) = steps {
                <div class="meter">
                    { children.clone() }<strong>{ label }</strong>
                    <div class="stepper">
                        { step(less, Icon::MINUS, value - 1.0) }{ input }{ step(more, Icon::PLUS, value + 1.0) }
                    </div>
                </div>
            } else {
                <label class="field">{ label }{ input }</label>
            }
            <p {id} class="field-problem" aria-live="polite">{ fault.unwrap_or_default() }</p>
        </div>
    }
}
