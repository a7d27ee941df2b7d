//! A number with a button on each side.

use base::text::ascii_digits;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Icon, setter, typed};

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
    // While the field is typed in, a 0 is only its placeholder, so that no digit joins it.
    let is_typing = use_state_eq(|| false);
    let step = |label: &AttrValue, icon: Icon, to: Option<u32>| {
        let on_change = on_change.clone();
        let onclick = move |_| to.into_iter().for_each(|to| on_change.emit(to));
        // Not `disabled`, which would drop the keyboard's focus at the end of the range.
        let aria_disabled = to.is_none().then_some("true");
        html! {
            <button type="button" aria-label={label} aria-disabled={aria_disabled} {onclick}>{ icon.view() }</button>
        }
    };
    let oninput = on_change.reform(move |event: InputEvent| {
        let text = ascii_digits(&typed(&event));
        text.chars().filter_map(|digit| digit.to_digit(10)).fold(0, |number, digit| (number * 10 + digit).min(max))
    });
    let onclick = |event: MouseEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    // Enter would send the form that it is in.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
        }
    };
    let shown = if value == 0 && (*is_typing || min > 0) { String::new() } else { value.to_string() };
    html! {
        <div class="stepper">
            { step(&props.fewer, Icon::MINUS, (value > min).then(|| value - 1)) }
            <input inputmode="numeric" autocomplete="off" aria-label={&props.label} value={shown}
                placeholder={(min == 0).then_some("0")} {oninput} {onclick} {onkeydown}
                onfocus={setter(&is_typing).reform(|_| true)} onblur={setter(&is_typing).reform(|_| false)} />
            { step(&props.more, Icon::PLUS, (value < max).then(|| value + 1)) }
        </div>
    }
}
