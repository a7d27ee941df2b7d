//! The restaurant's name, which translates itself.

use yew::prelude::*;

use crate::restaurant::Name;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: Name,
    pub translation: Name,
}

/// Shows the translation while a mouse is over the name, and switches on a tap, a click, Enter or Space.
#[component]
pub fn TranslatingName(Props { name, translation }: &Props) -> Html {
    let translated = use_state(|| false);
    let on_mouse = |shown: bool| {
        let translated = translated.setter();
        // A finger "enters" as it lands, which would undo its own tap.
        move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                translated.set(shown);
            }
        }
    };
    let onclick = {
        let translated = translated.clone();
        move |_| translated.set(!*translated)
    };
    let (shown, other) = if *translated { (translation, name) } else { (name, translation) };
    html! {
        <>
            <h1 aria-live="polite">
                // The hidden twin holds the width, so the name cannot shrink from under the mouse.
                <button class="name" data-other={other.text.clone()} aria-describedby="name-hint" {onclick}
                    onpointerenter={on_mouse(true)} onpointerleave={on_mouse(false)}>
                    <span key={shown.lang.clone()} lang={shown.lang.clone()}>{ &shown.text }</span>
                </button>
            </h1>
            <p id="name-hint" class="name-hint">{ "Point at our name, or press it, to translate it" }</p>
        </>
    }
}
