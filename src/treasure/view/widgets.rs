//! Icons, buttons and the heading that the screens have in common.

use yew::prelude::*;

use super::address::Address;
use crate::ui::Icon;

pub const STEP: Icon = Icon("M5 5v14l10-7zm14 0v14");
pub const NEXT: Icon = Icon("M5 12h14m-6-6 6 6-6 6");
pub const DOWNLOAD: Icon = Icon("M12 4v11m-5-5 5 5 5-5M5 20h14");

/// A button with an icon and words. `class` starts with `button`.
pub fn button(class: &'static str, icon: Icon, words: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button {class} {onclick}>{ icon.view() }{ words }</button> }
}

/// A link that looks like [`button`].
pub fn link(class: &'static str, icon: Icon, words: &'static str, to: &Address) -> Html {
    html! { <a {class} href={to.href()}>{ icon.view() }{ words }</a> }
}

/// A screen's name, beside the way back to the title.
pub fn heading(title: &str) -> Html {
    html! {
        <div class="heading">
            <a class="button round" href={Address::Title.href()} aria-label="Back to Shadow Treasure">{ Icon::BACK.view() }</a>
            <h1>{ title }</h1>
        </div>
    }
}
