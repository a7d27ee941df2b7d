//! The restaurant and its menu, as the owner describes them in `xml/`.

mod area;
mod deposit;
pub mod document;
mod event;
mod footprint;
mod hours;
mod join;
mod languages;
mod look;
mod menu;
mod online;
mod pages;
pub(crate) mod palette;
mod question;
mod settings;
pub(crate) mod setup;
mod sitting;
mod table;
mod terms;

pub use area::{Area, Feature, FeatureKind, PLAN_LIMIT};
pub use deposit::{Deposit, link};
pub use event::SpecialEvent;
pub use hours::{Hours, Opening, PartyLength, Shift};
pub use join::Join;
pub use languages::{Language, Languages};
pub use look::{Look, Style, Theme};
pub use menu::{Allergen, Category, Choice, Diet, Dish, DishOption, Menu};
pub use online::{Online, TableChoice};
pub use pages::{EVENT_PREFIX, Link, Page, Picture};
pub use palette::{Colour, Swatch};
pub use question::{MOST_QUESTIONS, Question, QuestionKind, QuestionOption};
pub use settings::{Name, Restaurant, WeatherSettings};
pub use setup::{SetupItem, is_example};
pub use sitting::Sitting;
pub use table::{Shape, Table, TableNumber};
pub use terms::{MessageKind, Terms};

/// Where the site finds the restaurant's file.
pub const RESTAURANT_FILE: &str = "xml/restaurant.xml";
/// Where the site finds the menu.
pub const MENU_FILE: &str = "xml/menu.xml";

/// Both of the owner's files.
#[derive(Clone, Debug, PartialEq)]
pub struct Venue {
    /// From [`RESTAURANT_FILE`].
    pub restaurant: Restaurant,
    /// From [`MENU_FILE`].
    pub menu: Menu,
}
