//! The input for an amount or a decimal, in the reader's form.

use restaurant::document::Kind;
use web::ui::typed;
use yew::prelude::*;

use crate::rules::figures;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: AttrValue,
    pub kind: Kind,
    pub value: String,
    pub set: Callback<String>,
    pub is_invalid: Option<&'static str>,
    pub notes_id: AttrValue,
}

/// What is being typed stays as it is until the field is left.
#[component]
pub fn Figures(&Props { ref id, kind, ref value, ref set, is_invalid, ref notes_id }: &Props) -> Html {
    let typing = use_mut_ref(|| None::<String>);
    let redraw = use_force_update();
    let as_typed = typing.borrow().clone().filter(|text| figures::kept(kind, text) == *value);
    let oninput = {
        let typing = typing.clone();
        set.reform(move |event: InputEvent| figures::kept(kind, typing.borrow_mut().insert(typed(&event))))
    };
    let onblur = move |_| {
        typing.take();
        redraw.force_update();
    };
    html! {
        <input
            {id}
            type="text"
            // A phone's decimal keys have no minus sign.
            inputmode={(kind != Kind::Decimal).then_some("decimal")}
            autocomplete="off"
            value={as_typed.unwrap_or_else(|| figures::shown(value))}
            {oninput}
            {onblur}
            aria-invalid={is_invalid}
            aria-describedby={notes_id}
        />
    }
}
