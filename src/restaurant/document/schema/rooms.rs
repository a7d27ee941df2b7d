//! The areas of `restaurant.xml`.

use base::language::Phrase;
use base::phrase;

use super::Count::{Many, Optional};
use super::{AREA_DEPOSIT, Part, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static AREA: Part = Part {
    name: "area",
    count: Many,
    settings: &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id"))
            .hinted(phrase!("Its name in links and bookings.")),
        wording("name", Text, phrase!("Area name")),
        setting(
            "kind",
            Choice(&[("inside", phrase!("Inside")), ("outside", phrase!("Outside"))]),
            phrase!(context = "inside or outside", "Place"),
        )
        .hinted(phrase!("Outside depends on the weather.")),
        setting(
            "booking",
            Choice(&[("instant", phrase!("At once")), ("request", phrase!("When you accept them"))]),
            phrase!("Bookings are confirmed"),
        ),
        setting("covered", Flag(false), phrase!("Covered, so rain does not close it")),
        setting("warmer-than", Decimal, phrase!("Opens above, in °C")).hinted(phrase!("As under Rules if empty.")),
        setting("fallback", Room, phrase!("Keep a place inside in case of bad weather"))
            .hinted(phrase!("Guests can then book outside as far ahead as you like.")),
        setting("decide-hours", Number, phrase!("Decide the weather, hours before")).hinted(phrase!("4 if empty.")),
        setting("days-ahead", Number, phrase!("Days ahead it can be booked"))
            .hinted(phrase!("If empty: 3 inside, 0 outside.")),
        setting("width", Number, phrase!("Plan width")).hinted(phrase!("A table for four takes about 130.")),
        setting("height", Number, phrase!("Plan depth")),
    ],
    parts: &[&AREA_DESCRIPTION, &AREA_DEPOSIT, &FEATURE, &TABLE, &JOIN],
};
pub static AREA_DESCRIPTION: Part = leaf("description", Optional, &[wording(TEXT, Text, phrase!("Description"))]);

pub const FEATURES: &[(&str, Phrase)] = &[
    ("door", phrase!("Door")),
    ("window", phrase!("Window")),
    ("bar", phrase!(context = "a counter on the plan", "Bar")),
    ("fireplace", phrase!("Fireplace")),
    ("plant", phrase!(context = "a pot plant on the plan", "Plant")),
    ("water", phrase!(context = "a pond or river on the plan", "Water")),
];
pub static FEATURE: Part = leaf(
    "feature",
    Many,
    &[
        setting("kind", Choice(FEATURES), phrase!(context = "of a feature on the plan", "Kind")),
        setting("x", Number, phrase!("From the left")),
        setting("y", Number, phrase!("From the top")),
        setting("width", Number, phrase!("Width")),
        setting("height", Number, phrase!(context = "on the plan", "Depth")),
        wording("label", Text, phrase!(context = "a name on the plan", "Label")),
    ],
);

pub const SHAPES: &[(&str, Phrase)] = &[
    ("round", phrase!(context = "a table's shape", "Round")),
    ("square", phrase!(context = "a table's shape", "Square")),
    ("rectangle", phrase!(context = "a table's shape", "Long")),
];
pub static TABLE: Part = leaf(
    "table",
    Many,
    &[
        setting("number", Number, phrase!(context = "a table's", "Number")),
        wording("label", Text, phrase!(context = "a name on the plan", "Label")),
        setting("seats", Number, phrase!(context = "how many a table has", "Seats")),
        setting("min-guests", Number, phrase!("Smallest party")),
        setting("shape", Choice(SHAPES), phrase!("Shape")),
        setting("x", Number, phrase!("From the left")),
        setting("y", Number, phrase!("From the top")),
        setting("taken", Flag(false), phrase!("Not bookable online")),
        setting("shared", Flag(false), phrase!("Parties share it, seat by seat")),
        wording("note", Text, phrase!("Note for guests")),
    ],
);
pub static JOIN: Part = leaf(
    "join",
    Many,
    &[
        setting("tables", Tables, phrase!("Joined tables")),
        setting("seats", Number, phrase!("Seats together")),
        setting("min-guests", Number, phrase!("Smallest party")),
    ],
);
