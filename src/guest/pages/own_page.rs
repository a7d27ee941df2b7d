//! A page of the owner's, and the Markdown that it and the front page are written in.

use base::language::{Locale, said_in_lines};
use markup::own_words;
use restaurant::{Page, Restaurant};
use yew::prelude::*;

/// The page, around its text as [`prose`] gives it.
pub fn view(page: &Page, text: Html) -> Html {
    html! { <article class="page narrow stack"><h1>{ own_words(&page.title) }</h1>{ text }</article> }
}

/// A text in the reader's language. `to_html` is the `markdown` crate's, which lets no script through.
pub fn prose(
    text: &str,
    keeps_breaks: bool,
    restaurant: &Restaurant,
    to_html: impl FnOnce(&str, bool, &str, &str) -> String,
) -> Html {
    let (words, their_lang) = restaurant.words.as_ref().map_or(("", ""), |words| (&words.text, &words.lang));
    let written = to_html(&said_in_lines(text), keeps_breaks, words, their_lang);
    let lang = Locale::current().lang_of(text).map(ToString::to_string);
    html! { <div class="prose" {lang}>{ Html::from_html_unchecked(written.into()) }</div> }
}
