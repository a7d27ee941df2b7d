//! Icons, buttons and the heading that the screens have in common.

use yew::prelude::*;

use super::address::Address;
use crate::ui::Icon;

pub const PLAY: Icon = Icon("M7 4v16l13-8z");
pub const PAUSE: Icon = Icon("M6 5h4v14H6zm8 0h4v14h-4z");
pub const STEP: Icon = Icon("M5 5v14l10-7zm14 0v14");
pub const RESTART: Icon = Icon("M4 4v6h6M4.5 10A8 8 0 1 1 5 16");
pub const UNDO: Icon = Icon("M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3");
pub const NEXT: Icon = Icon("M5 12h14m-6-6 6 6-6 6");
pub const PENCIL: Icon = Icon("m4 20 1-5L16 4l4 4L9 19zM14 6l4 4");
pub const DOWNLOAD: Icon = Icon("M12 4v11m-5-5 5 5 5-5M5 20h14");
pub const SHARE: Icon = Icon("m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1");
pub const BULB: Icon = Icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
const BACK: Icon = Icon("M19 12H5m6-6-6 6 6 6");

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
            <a class="button round" href={Address::Title.href()} aria-label="Back to Shadow Treasure">{ BACK.view() }</a>
            <h1>{ title }</h1>
        </div>
    }
}
