//! The pages. Their templates escape the owner's words.

use askama::Template;
use base::t;
use restaurant::{Allergen, Dish, Restaurant, Swatch};

use super::wording::reworded;
use super::{Sources, structured_data};

/// A place in `index.html` runs from `<!--own:NAME-->` to the next [`END`].
pub const START: &str = "<!--own:";
const END: &str = "<!--/own-->";

/// What the templates ask.
struct Page<'a> {
    sources: &'a Sources<'a>,
    restaurant: &'a Restaurant,
    title: String,
    /// The page's own file, or nothing for the front page.
    path: &'static str,
    /// The schema.org description, fit to stand in a `<script>`.
    data: String,
}

#[derive(Template)]
#[template(path = "places.html")]
struct Places<'a> {
    page: Page<'a>,
    /// The build's folder of code.
    folder: &'a str,
    is_framed: bool,
}

#[derive(Template)]
#[template(path = "menu.html")]
struct MenuPage<'a> {
    page: Page<'a>,
}

#[derive(Template)]
#[template(path = "404.html")]
struct NotFoundPage<'a> {
    page: Page<'a>,
}

/// `index.html`, with each of its places filled in afresh.
pub fn front(sources: &Sources<'_>, is_framed: bool) -> askama::Result<String> {
    let restaurant = &sources.venue.restaurant;
    let page = Page::new(sources, restaurant.name.text.clone(), "", &structured_data::restaurant(sources));
    let folder = sources.front.split_once("/site.css").and_then(|(before, _)| before.rsplit('"').next());
    let places = Places { page, folder: folder.unwrap_or("app"), is_framed }.render()?;
    let mut front = sources.front.to_owned();
    for place in places.split(END) {
        let Some(filling) = place.find(START).map(|start| &place[start..]) else { continue };
        let mark = filling.split_inclusive("-->").next().unwrap_or(filling);
        if let Some((start, length)) = front.find(mark).and_then(|start| Some((start, front[start..].find(END)?))) {
            front.replace_range(start..start + length, filling);
        }
    }
    Ok(reworded(front))
}

pub fn menu(sources: &Sources<'_>) -> askama::Result<String> {
    let title = format!("{} · {}", t!("Menu"), sources.venue.restaurant.name.text);
    MenuPage { page: Page::new(sources, title, "menu.html", &structured_data::menu(sources)) }.render().map(reworded)
}

pub fn not_found(sources: &Sources<'_>) -> askama::Result<String> {
    let title = format!("{} · {}", t!("Page not found"), sources.venue.restaurant.name.text);
    NotFoundPage { page: Page::new(sources, title, "404.html", &serde_json::Value::Null) }.render().map(reworded)
}

impl<'a> Page<'a> {
    fn new(sources: &'a Sources<'a>, title: String, path: &'static str, data: &serde_json::Value) -> Self {
        // These signs occur only inside JSON's strings, where an escape means the same.
        let data = data.to_string().replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026");
        Self { sources, restaurant: &sources.venue.restaurant, title, path, data }
    }

    fn banner(&self) -> Swatch {
        Swatch::banner(&self.restaurant.look.theme)
    }

    fn own_lang(&self) -> &str {
        self.restaurant.languages.named.as_ref().map_or("en", |lang| lang.as_str())
    }

    fn canonical(&self) -> Option<String> {
        self.sources.home().map(|home| home + self.path)
    }

    /// Apps that show a shared link take no SVG.
    fn shared_picture(&self) -> String {
        let photo = self.restaurant.picture.as_ref().map(|picture| picture.src.clone());
        self.sources.locate(&photo.filter(|src| !is_svg(src)).unwrap_or_else(|| self.sources.icon(512)))
    }

    fn tab_icon(&self) -> String {
        match &self.restaurant.look.theme.logo {
            Some(logo) if is_svg(logo) => logo.clone(),
            _ if self.sources.has_theme() => self.sources.icon(192),
            _ => "static/images/icon.svg".into(),
        }
    }

    fn dialled(&self) -> String {
        base::phone::Phone::first_in(&self.restaurant.phone).map(|phone| phone.dialled()).unwrap_or_default()
    }

    /// The lines under a dish's description.
    fn notes(&self, dish: &Dish) -> Vec<String> {
        let pricing = &self.restaurant.pricing;
        let choices = dish.choices.iter().map(|choice| choice.in_words(pricing));
        let diets = dish.badges().map(|diet| diet.label()).collect::<Vec<_>>().join(", ");
        let allergens = (!dish.allergens.is_empty())
            .then(|| t!("Contains {allergens}", allergens = Allergen::list(&dish.allergens)));
        let shifts = (!dish.shifts.is_empty()).then(|| dish.shifts_in_words(&self.restaurant.hours));
        let notes = choices.chain([diets]).chain(allergens).chain(dish.requirements.iter().cloned()).chain(shifts);
        notes.chain(dish.sold_out.then(|| t!("Sold out").into())).filter(|note| !note.is_empty()).collect()
    }
}

fn is_svg(address: &str) -> bool {
    address.to_ascii_lowercase().ends_with(".svg")
}
