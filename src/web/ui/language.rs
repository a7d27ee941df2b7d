//! Marks the languages of the owner's text, so that screen readers say it properly.

use restaurant::Restaurant;
use yew::prelude::*;

/// The text, marked with its language unless that is the page's, and each of the listed `<words>` with theirs.
pub fn with_languages(text: &str, restaurant: &Restaurant) -> Html {
    match restaurant.look.other_lang() {
        Some(lang) => html! { <span lang={lang.to_owned()}>{ with_listed_words(text, restaurant) }</span> },
        None => with_listed_words(text, restaurant),
    }
}

fn with_listed_words(text: &str, restaurant: &Restaurant) -> Html {
    let Some(words) = &restaurant.words else { return text.to_owned().into() };
    let is_gap = |character: char| character.is_ascii() && !character.is_ascii_alphabetic();
    let mut pieces = Vec::new();
    let mut plain = String::new();
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if words.text.split(' ').any(|listed| listed.eq_ignore_ascii_case(word)) {
            pieces.push(std::mem::take(&mut plain).into());
            pieces.push(html! { <span lang={words.lang.clone()}>{ word }</span> });
            plain.push_str(&piece[word.len()..]);
        } else {
            plain.push_str(piece);
        }
    }
    pieces.push(plain.into());
    pieces.into_iter().collect()
}
