//! `menu.xml`.

use super::Count::{Many, One, Optional};
use super::{Part, leaf, setting, wording};
use crate::document::Kind::*;
use crate::document::TEXT;

pub static MENU: Part = Part { name: "menu", count: One, settings: &[], parts: &[&CATEGORY] };

pub static CATEGORY: Part = Part {
    name: "category",
    count: Many,
    settings: &[
        wording("name", Text, "Course", ""),
        setting("shifts", Shifts, "Course served at", "Always, if none is ticked."),
    ],
    parts: &[&DISH],
};
pub static DISH: Part = Part {
    name: "dish",
    count: Many,
    settings: &[
        setting("id", Text, "Id", "Its name in orders. Keep it when the dish is renamed."),
        setting("shifts", Shifts, "Dish served at", "As its course, if none is ticked."),
        setting("sold-out", Flag(false), "Sold out", ""),
    ],
    parts: &[&DISH_NAME, &IMAGE, &DISH_DESCRIPTION, &PRICE, &DIET, &REQUIREMENT, &ALLERGEN, &CHOICE],
};
pub static DISH_NAME: Part = leaf("name", One, &[wording(TEXT, Text, "Dish name", "")]);
pub static IMAGE: Part = leaf("image", Optional, &[setting(TEXT, Photo(480), "Photo", "")]);
pub static DISH_DESCRIPTION: Part = leaf("description", Optional, &[wording(TEXT, Paragraph, "Description", "")]);
pub static PRICE: Part = leaf("price", One, &[setting(TEXT, Money, "Price", "")]);

pub const DIETS: &[(&str, &str)] = &[
    ("vegetarian", "Vegetarian"),
    ("vegan", "Vegan"),
    ("egg-free", "Egg-free"),
    ("gluten-free", "Gluten-free"),
    ("dairy-free", "Dairy-free"),
];
pub static DIET: Part = leaf("diet", Many, &[setting(TEXT, Choice(DIETS), "Suits", "")]);
pub static REQUIREMENT: Part = leaf("requirement", Many, &[wording(TEXT, Text, "Note for guests", "")]);
pub static ALLERGEN: Part = leaf("allergen", Many, &[wording(TEXT, Text, "Contains", "")]);

pub static CHOICE: Part = Part {
    name: "choice",
    count: Many,
    settings: &[wording("name", Text, "Choice", "Such as Size.")],
    parts: &[&OPTION],
};
pub static OPTION: Part = leaf(
    "option",
    Many,
    &[setting("id", Text, "Id", ""), wording("name", Text, "Option", ""), setting("extra", Money, "Extra price", "")],
);
