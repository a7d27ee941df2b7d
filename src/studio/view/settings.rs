//! Details, Look and Rules: the sections that are plain lists of settings.

use base::language::Phrase;
use base::phrase;
use restaurant::document::Path;
use restaurant::document::schema::*;
use yew::prelude::*;

use super::editor::Editor;
use super::form::{all_fields, card, element_mistake, grid};

pub struct Card {
    title: Phrase,
    pub parts: &'static [&'static Part],
}

pub static DETAILS: &[Card] = &[
    Card { title: phrase!("The restaurant"), parts: &[&NAME, &TAGLINE, &ABOUT] },
    Card { title: phrase!("Where to find it"), parts: &[&ADDRESS, &PHONE, &EMAIL, &LOCATION] },
    Card { title: phrase!("Language and clock"), parts: &[&RESTAURANT, &TRANSLATION, &WORDS] },
];

pub static LOOK: &[Card] = &[
    Card { title: phrase!("Type, colours and logo"), parts: &[&THEME] },
    Card { title: phrase!("Front page"), parts: &[&PICTURE, &GAMES, &DOCUMENTATION] },
];

pub static RULES: &[Card] = &[
    Card { title: phrase!("Booking online"), parts: &[&ONLINE, &REMINDER] },
    Card { title: phrase!("What guests agree to"), parts: &[&POLICY, &PRIVACY, &DEPOSIT] },
    Card { title: phrase!("Prices"), parts: &[&PRICES] },
    Card { title: phrase!("Weather"), parts: &[&WEATHER] },
    Card { title: phrase!("Shared book"), parts: &[&SERVICE] },
];

pub fn view(editor: &Editor, cards: &[Card]) -> Html {
    let form = |&part: &&'static Part| {
        let path = if part == &RESTAURANT { Path::restaurant() } else { Path::restaurant().to(part) };
        html! { <>{ all_fields(editor, &path) }{ element_mistake(editor, &path) }</> }
    };
    cards.iter().map(|Card { title, parts }| card(title.text(), grid(parts.iter().map(form).collect()))).collect()
}
