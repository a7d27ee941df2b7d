//! The areas of `restaurant.xml`.

use super::Count::{Many, Optional};
use super::{Part, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static AREA: Part = Part {
    name: "area",
    count: Many,
    settings: &[
        setting("id", Text, "Id", "Its name in links and bookings."),
        wording("name", Text, "Area name", ""),
        setting(
            "kind",
            Choice(&[("inside", "Inside"), ("outside", "Outside")]),
            "Place",
            "Outside depends on the weather.",
        ),
        setting(
            "booking",
            Choice(&[("instant", "At once"), ("request", "When you accept them")]),
            "Bookings are confirmed",
            "",
        ),
        setting("covered", Flag(false), "Covered, so rain does not close it", ""),
        setting("warmer-than", Decimal, "Opens above, in °C", "As under Rules if empty."),
        setting("days-ahead", Number, "Days ahead it can be booked", "If empty: 3 inside, 0 outside."),
        setting("width", Number, "Plan width", "A table for four takes about 130."),
        setting("height", Number, "Plan depth", ""),
    ],
    parts: &[&AREA_DESCRIPTION, &FEATURE, &TABLE, &JOIN],
};
pub static AREA_DESCRIPTION: Part = leaf("description", Optional, &[wording(TEXT, Text, "Description", "")]);

pub const FEATURES: &[(&str, &str)] = &[
    ("door", "Door"),
    ("window", "Window"),
    ("bar", "Bar"),
    ("fireplace", "Fireplace"),
    ("plant", "Plant"),
    ("water", "Water"),
];
pub static FEATURE: Part = leaf(
    "feature",
    Many,
    &[
        setting("kind", Choice(FEATURES), "Kind", ""),
        setting("x", Number, "From the left", ""),
        setting("y", Number, "From the top", ""),
        setting("width", Number, "Width", ""),
        setting("height", Number, "Depth", ""),
        wording("label", Text, "Label", ""),
    ],
);

pub const SHAPES: &[(&str, &str)] = &[("round", "Round"), ("square", "Square"), ("rectangle", "Long")];
pub static TABLE: Part = leaf(
    "table",
    Many,
    &[
        setting("number", Number, "Number", ""),
        wording("label", Text, "Label", ""),
        setting("seats", Number, "Seats", ""),
        setting("min-guests", Number, "Smallest party", ""),
        setting("shape", Choice(SHAPES), "Shape", ""),
        setting("x", Number, "From the left", ""),
        setting("y", Number, "From the top", ""),
        setting("taken", Flag(false), "Not bookable online", ""),
        wording("note", Text, "Note for guests", ""),
    ],
);
pub static JOIN: Part = leaf(
    "join",
    Many,
    &[
        setting("tables", Tables, "Joined tables", ""),
        setting("seats", Number, "Seats together", ""),
        setting("min-guests", Number, "Smallest party", ""),
    ],
);
