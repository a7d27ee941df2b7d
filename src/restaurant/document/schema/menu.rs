//! `menu.xml`.

use base::language::Phrase;
use base::phrase;

use super::Count::{Many, One, Optional};
use super::{Part, SRCSET, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static MENU: Part = Part { name: "menu", count: One, settings: &[], parts: &[&CATEGORY] };

pub static CATEGORY: Part = Part {
    name: "category",
    count: Many,
    settings: &[
        wording("name", Text, phrase!(context = "part of a menu", "Course")),
        setting("shifts", Shifts, phrase!("Course served at")).hinted(phrase!("Always, if none is ticked.")),
    ],
    parts: &[&DISH],
};
pub static DISH: Part = Part {
    name: "dish",
    count: Many,
    settings: &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id"))
            .hinted(phrase!("Its name in orders. Keep it when the dish is renamed.")),
        setting("shifts", Shifts, phrase!("Dish served at")).hinted(phrase!("As its course, if none is ticked.")),
        setting("sold-out", Flag(false), phrase!("Sold out")),
    ],
    parts: &[&DISH_NAME, &IMAGE, &DISH_DESCRIPTION, &PRICE, &DIET, &REQUIREMENT, &ALLERGEN, &CHOICE],
};
pub static DISH_NAME: Part = leaf("name", One, &[wording(TEXT, Text, phrase!("Dish name"))]);
pub static IMAGE: Part = leaf("image", Optional, &[setting(TEXT, Photo(1200), phrase!("Photo")), SRCSET]);
pub static DISH_DESCRIPTION: Part = leaf("description", Optional, &[wording(TEXT, Paragraph, phrase!("Description"))]);
pub static PRICE: Part = leaf("price", One, &[setting(TEXT, Money, phrase!("Price"))]);

pub const DIETS: &[(&str, Phrase)] = &[
    ("vegetarian", phrase!("Vegetarian")),
    ("vegan", phrase!("Vegan")),
    ("egg-free", phrase!("Egg-free")),
    ("gluten-free", phrase!("Gluten-free")),
    ("dairy-free", phrase!("Dairy-free")),
];
pub static DIET: Part =
    leaf("diet", Many, &[setting(TEXT, Choice(DIETS), phrase!(context = "the diets that a dish suits", "Suits"))]);
pub static REQUIREMENT: Part = leaf("requirement", Many, &[wording(TEXT, Text, phrase!("Note for guests"))]);
pub static ALLERGEN: Part =
    leaf("allergen", Many, &[wording(TEXT, Text, phrase!(context = "a dish's allergens", "Contains"))]);

pub static CHOICE: Part = Part {
    name: "choice",
    count: Many,
    settings: &[wording("name", Text, phrase!(context = "what a guest chooses about a dish", "Choice"))
        .hinted(phrase!("Such as Size."))],
    parts: &[&OPTION],
};
pub static OPTION: Part = leaf(
    "option",
    Many,
    &[
        setting("id", Text, phrase!(context = "a short name in files and links", "Id")),
        wording("name", Text, phrase!(context = "one answer to a dish's choice", "Option")),
        setting("extra", Money, phrase!("Extra price")),
    ],
);
