//! The owner's Markdown, once the bundle that reads it has come.

use base::t;
use restaurant::Venue;
use web::platform::markdown::Markdown;
use web::ui::{Loading, Shared, use_loaded, waiting, with_languages};
use yew::prelude::*;

use crate::pages::own_page::prose;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub venue: Shared<Venue>,
    pub text: String,
    pub keeps_breaks: bool,
}

/// If the bundle does not come, the text is shown as it was written.
#[component]
pub fn Prose(Props { venue, text, keeps_breaks }: &Props) -> Html {
    let restaurant = &venue.restaurant;
    match &*use_loaded((), |()| Markdown::load()) {
        Loading::Waiting => waiting(t!("Loading…")),
        Loading::Done(None) => html! { <p class="prose as-written">{ with_languages(text, restaurant) }</p> },
        Loading::Done(Some(markdown)) => prose(text, *keeps_breaks, restaurant, |text, breaks, words, lang| {
            markdown.to_html(text, breaks, words, lang)
        }),
    }
}
