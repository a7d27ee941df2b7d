//! Details, Look and Rules: the sections that are plain lists of settings.

use restaurant::document::Path;
use restaurant::document::schema::*;
use yew::prelude::*;

use super::editor::Editor;
use super::form::{all_fields, card, element_mistake, grid};

pub struct Card {
    title: &'static str,
    pub parts: &'static [&'static Part],
}

pub static DETAILS: &[Card] = &[
    Card { title: "The restaurant", parts: &[&NAME, &TAGLINE, &ABOUT] },
    Card { title: "Where to find it", parts: &[&ADDRESS, &PHONE, &EMAIL, &LOCATION] },
    Card { title: "Languages", parts: &[&RESTAURANT, &TRANSLATION, &WORDS] },
];

pub static LOOK: &[Card] = &[
    Card { title: "Colours and logo", parts: &[&THEME] },
    Card { title: "Front page", parts: &[&PICTURE, &GAMES, &DOCUMENTATION] },
];

pub static RULES: &[Card] = &[
    Card { title: "Booking online", parts: &[&ONLINE, &REMINDER] },
    Card { title: "What guests agree to", parts: &[&POLICY, &PRIVACY, &DEPOSIT] },
    Card { title: "Prices", parts: &[&PRICES] },
    Card { title: "Weather", parts: &[&WEATHER] },
    Card { title: "Shared book", parts: &[&SERVICE] },
];

pub fn view(editor: &Editor, cards: &[Card]) -> Html {
    let form = |&part: &&'static Part| {
        let path = if part == &RESTAURANT { Path::restaurant() } else { Path::restaurant().to(part) };
        html! { <>{ all_fields(editor, &path) }{ element_mistake(editor, &path) }</> }
    };
    cards.iter().map(|Card { title, parts }| card(*title, grid(parts.iter().map(form).collect()))).collect()
}
