//! The restaurant's name, which translates itself.

use restaurant::Name;
use yew::prelude::*;

use crate::pages::front::name_hint;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: Name,
    pub translation: Name,
}

/// The name itself, or why its translation is shown.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Name,
    Hovered,
    Pressed,
}

/// Shows the translation while a mouse is over the name. Otherwise a tap, Enter or Space switches it.
#[component]
pub fn TranslatingName(Props { name, translation }: &Props) -> Html {
    let showing = use_state(|| Showing::Name);
    let on_mouse = |next: Showing| {
        let showing = showing.setter();
        // A finger "enters" as it lands, which would undo its own tap.
        move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                showing.set(next);
            }
        }
    };
    let onclick = {
        let showing = showing.clone();
        move |_| match *showing {
            Showing::Name => showing.set(Showing::Pressed),
            Showing::Pressed => showing.set(Showing::Name),
            Showing::Hovered => {}
        }
    };
    let (shown, other) = if *showing == Showing::Name { (name, translation) } else { (translation, name) };
    html! {
        <>
            <h1 aria-live="polite">
                // The hidden twin holds the width, so the name cannot shrink from under the mouse.
                <button class="name" data-other={other.text.clone()} aria-describedby="name-hint" {onclick}
                    onpointerenter={on_mouse(Showing::Hovered)} onpointerleave={on_mouse(Showing::Name)}>
                    <span key={shown.lang.clone()} lang={shown.lang.clone()}>{ &shown.text }</span>
                </button>
            </h1>
            { name_hint() }
        </>
    }
}
