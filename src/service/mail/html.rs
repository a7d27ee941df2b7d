//! A letter as HTML, in the restaurant's colours.

use askama::Template;
use exchange::letter::Letter;
use restaurant::{Restaurant, Swatch};

#[derive(Template)]
#[template(path = "letter.html")]
struct Page<'a> {
    letter: &'a Letter,
    restaurant: &'a Restaurant,
    banner: Swatch,
    main_button: Swatch,
}

/// All that the letter says is escaped.
pub fn html(letter: &Letter, restaurant: &Restaurant) -> askama::Result<String> {
    let theme = &restaurant.look.theme;
    Page { letter, restaurant, banner: Swatch::banner(theme), main_button: Swatch::button(theme) }.render()
}
