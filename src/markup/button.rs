//! Buttons and links that show an icon beside their words.

use yew::prelude::*;

use super::Icon;

/// A button. `class` starts with `button`.
pub fn button(class: &'static str, icon: Icon, words: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {class} {onclick}>{ icon.view() }{ words }</button> }
}

/// A button that is dimmed while there is nothing for it to do. Unlike a disabled one, it keeps the keyboard's focus.
pub fn tool_button(icon: Icon, words: &'static str, is_useful: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="button" aria-disabled={(!is_useful).then_some("true")} {onclick}>
            { icon.view() }{ words }
        </button>
    }
}

/// A link that looks like a [`button`].
pub fn link(class: &'static str, icon: Icon, words: &'static str, href: String) -> Html {
    html! { <a {class} {href}>{ icon.view() }{ words }</a> }
}
