//! A number with a button on each side.

use yew::prelude::*;

use super::{Icon, typed};
use crate::text::ascii_digits;

/// The properties of [`Stepper`].
#[derive(Properties, PartialEq)]
pub struct StepperProps {
    /// The name of the field.
    pub label: AttrValue,
    /// The name of the minus button.
    pub fewer: AttrValue,
    /// The name of the plus button.
    pub more: AttrValue,
    /// The number.
    pub value: u32,
    /// Where the minus button stops.
    pub min: u32,
    /// Where the plus button and typing stop.
    pub max: u32,
    /// Called with the new number, which is 0 while the field is empty.
    pub on_change: Callback<u32>,
}

/// A number that can be typed, or stepped by one.
#[component]
pub fn Stepper(props: &StepperProps) -> Html {
    let &StepperProps { value, min, max, ref on_change, .. } = props;
    // While the field is emptied to be retyped, it must not fill itself with a 0.
    let is_emptied = use_state(|| false);
    let step = |label: &AttrValue, icon: Icon, to: Option<u32>| {
        let on_change = on_change.clone();
        let onclick = move |_| to.into_iter().for_each(|to| on_change.emit(to));
        // Not `disabled`, which would drop the keyboard's focus at the end of the range.
        let aria_disabled = to.is_none().then_some("true");
        html! { <button type="button" aria-label={label} aria-disabled={aria_disabled} {onclick}>{ icon.view() }</button> }
    };
    let oninput = {
        let (on_change, is_emptied) = (on_change.clone(), is_emptied.setter());
        move |event: InputEvent| {
            let text = ascii_digits(&typed(&event));
            is_emptied.set(text.is_empty());
            let digits = text.chars().filter_map(|digit| digit.to_digit(10));
            on_change.emit(digits.fold(0, |number, digit| (number * 10 + digit).min(max)));
        }
    };
    let shown = if value == 0 && (*is_emptied || min > 0) { String::new() } else { value.to_string() };
    html! {
        <div class="stepper">
            { step(&props.fewer, Icon::MINUS, (value > min).then(|| value - 1)) }
            <input inputmode="numeric" autocomplete="off" aria-label={&props.label} value={shown} {oninput} />
            { step(&props.more, Icon::PLUS, (value < max).then(|| value + 1)) }
        </div>
    }
}
