//! Words that may not be in the reader's language, such as the owner's own. They are marked, to be read out properly.

use base::language::{Lang, Locale, name_of, said};
use base::text::listed_words;
use restaurant::Restaurant;
use yew::prelude::*;

/// The options of a `select`: each language, named in itself.
pub fn language_options(offered: &[Lang], chosen: &Lang) -> Html {
    let option = |lang: &Lang| {
        html! {
            <option value={lang.to_string()} lang={lang.to_string()} selected={lang.is_like(chosen)}>
                { name_of(lang, lang) }
            </option>
        }
    };
    offered.iter().map(option).collect()
}

/// A name or a short text of the owner's.
pub fn own_words(text: &str) -> Html {
    marked(text, said(text).into())
}

/// A longer text of the owner's, in which each of the listed `<words>` is marked with its own language too.
pub fn with_languages(text: &str, restaurant: &Restaurant) -> Html {
    marked(text, with_listed_words(&said(text), restaurant))
}

fn marked(text: &str, shown: Html) -> Html {
    match Locale::current().lang_of(text) {
        Some(lang) => html! { <span lang={lang.to_string()}>{ shown }</span> },
        None => shown,
    }
}

fn with_listed_words(text: &str, restaurant: &Restaurant) -> Html {
    let Some(words) = &restaurant.words else { return text.to_owned().into() };
    let run = |(run, is_listed): (&str, bool)| match is_listed {
        true => html! { <span lang={words.lang.clone()}>{ run }</span> },
        false => run.to_owned().into(),
    };
    listed_words(text, &words.text).into_iter().map(run).collect()
}
