//! The site's addresses.

use base::language::{Phrase, said};
use base::{phrase, t};
use booking::BookingId;
use restaurant::Restaurant;
use web::platform::location::Location;

use super::game_list::{GAMES, Listing};
use crate::pages::frame::Here;

/// A page of the site.
#[derive(Clone, PartialEq)]
pub enum Route {
    Landing,
    Book,
    Waitlist,
    Menu,
    Bookings,
    Booking(BookingId),
    ChangeBooking(BookingId),
    /// One of the owner's, by its id.
    Page(String),
    /// An event's, by its id.
    Event(String),
    Games,
    Game(&'static Listing),
    Bundle(&'static Bundle),
    NotFound,
}

/// A page that is a WebAssembly module of its own. It owns every address under `#/name`.
#[derive(PartialEq)]
pub struct Bundle {
    /// The first piece of its address, and the name of its binary and its style sheet.
    pub name: &'static str,
    pub title: Phrase,
}

/// The bundles that are not games.
const BUNDLES: &[Bundle] =
    &[Bundle { name: "host", title: phrase!("Host's desk") }, Bundle { name: "owner", title: phrase!("Studio") }];

impl Route {
    pub fn of(location: &Location) -> Self {
        let path: Vec<_> = location.path.iter().map(String::as_str).collect();
        match path[..] {
            [] => Self::Landing,
            ["book"] => Self::Book,
            ["waitlist"] => Self::Waitlist,
            ["menu"] => Self::Menu,
            ["bookings"] => Self::Bookings,
            ["bookings", id] => Self::Booking(BookingId(id.into())),
            ["bookings", id, "change"] => Self::ChangeBooking(BookingId(id.into())),
            ["pages", id] => Self::Page(id.into()),
            ["events", id] => Self::Event(id.into()),
            ["games"] => Self::Games,
            [name, ..] => {
                let game = GAMES.iter().find(|game| game.name == name).map(Self::Game);
                let bundle = BUNDLES.iter().find(|bundle| bundle.name == name).map(Self::Bundle);
                game.or(bundle).unwrap_or(Self::NotFound)
            }
        }
    }

    /// Which link of the header leads to it.
    pub fn here(&self) -> Here {
        let (section, is_beyond) = match self {
            Self::Book | Self::Waitlist => ("book".into(), *self != Self::Book),
            Self::Menu => ("menu".into(), false),
            Self::Bookings | Self::Booking(_) | Self::ChangeBooking(_) => ("bookings".into(), *self != Self::Bookings),
            Self::Page(id) => (format!("pages/{id}"), false),
            Self::Games | Self::Game(_) => ("games".into(), *self != Self::Games),
            Self::Landing | Self::Event(_) | Self::Bundle(_) | Self::NotFound => return Here::default(),
        };
        Here { section, is_beyond }
    }

    /// What goes before the restaurant's name in the tab. A bundle puts its screen's name before that.
    pub fn title(&self, restaurant: Option<&Restaurant>) -> Option<String> {
        let title = match self {
            Self::Page(id) => return Some(said(&restaurant?.page(id)?.title)),
            Self::Event(id) => return Some(said(&restaurant?.event(id)?.name)),
            Self::Landing => return None,
            Self::Book => t!("Book a table"),
            Self::Waitlist => t!("Join the waitlist"),
            Self::Menu => t!("Menu"),
            Self::Bookings => t!("Your bookings"),
            Self::Booking(_) => t!("Your booking"),
            Self::ChangeBooking(_) => t!("Change your booking"),
            Self::Games => t!("Games"),
            Self::Game(game) => game.title,
            Self::Bundle(bundle) => bundle.title.text(),
            Self::NotFound => t!("Page not found"),
        };
        Some(title.into())
    }
}
