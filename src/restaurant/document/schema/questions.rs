//! The questions of `restaurant.xml`.

use base::phrase;

use super::Count::Many;
use super::{Part, leaf, setting, wording};
use crate::document::Kind::*;

pub static QUESTION: Part = Part {
    name: "question",
    count: Many,
    settings: &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id"))
            .hinted(phrase!("Its name in links and bookings.")),
        wording("label", Paragraph, phrase!("Question")),
        setting(
            "kind",
            Choice(&[
                ("yes-no", phrase!("Yes or no")),
                ("text", phrase!("A line of text")),
                ("choice", phrase!("One of your options")),
                ("consent", phrase!("A consent, which they can take back")),
            ]),
            phrase!("Guests answer with"),
        ),
        setting("required", Flag(false), phrase!("Guests must answer it")),
        setting("from-guests", Number, phrase!(context = "groups of at least this many guests", "Parties from")),
    ],
    parts: &[&QUESTION_OPTION],
};
pub static QUESTION_OPTION: Part = leaf(
    "option",
    Many,
    &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id")),
        wording("name", Text, phrase!("Option name")),
    ],
);
