//! The heading of a screen inside a game.

use web::ui::{Icon, use_title};
use yew::prelude::*;

/// The properties of [`TopBar`].
#[derive(Properties, PartialEq)]
pub struct TopBarProps {
    /// The screen's name, which also goes into the tab's title.
    pub title: AttrValue,
    /// The address that the back button leads to, and the button's name.
    #[prop_or_default]
    pub back: Option<(String, &'static str)>,
    /// Tools, shown after the name.
    #[prop_or_default]
    pub children: Html,
}

/// The way back, the screen's name and its tools, on one line.
#[component]
pub fn TopBar(TopBarProps { title, back, children }: &TopBarProps) -> Html {
    use_title(Some(title.clone()));
    html! {
        <div class="top-bar">
            if let Some((href, name)) = back.clone() {
                <a class="button round" {href} aria-label={name}>{ Icon::BACK.view() }</a>
            }
            <h1>{ title }</h1>
            { children.clone() }
        </div>
    }
}
