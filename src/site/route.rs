//! The site's addresses.

use crate::booking::rules::BookingId;
use crate::platform::location::Location;

/// A page of the site.
#[derive(Clone, PartialEq)]
pub enum Route {
    Landing,
    Book,
    Bookings,
    Booking(BookingId),
    ChangeBooking(BookingId),
    Games,
    Bundle(&'static Bundle),
    NotFound,
}

/// A page that is a WebAssembly module of its own. It owns every address under `#/name`.
#[derive(PartialEq)]
pub struct Bundle {
    /// The first piece of its address, and the name of its binary and its style sheet.
    pub name: &'static str,
    pub title: &'static str,
    /// Its card in the list of games, if it is one.
    pub game: Option<Game>,
}

#[derive(PartialEq)]
pub struct Game {
    pub href: &'static str,
    pub blurb: &'static str,
}

pub const BUNDLES: &[Bundle] = &[
    Bundle {
        name: "spaceship",
        title: "Spaceship",
        game: Some(Game { href: "#/spaceship", blurb: "Fly over the bay and pop the bubbles." }),
    },
    Bundle { name: "host", title: "Host's desk", game: None },
    Bundle {
        name: "treasure",
        title: "Shadow Treasure",
        game: Some(Game { href: "#/treasure", blurb: "Feed an explorer past the zombies to the treasure." }),
    },
    Bundle {
        name: "puzzle",
        title: "Q-Puzzle",
        game: Some(Game { href: "#/puzzle", blurb: "Slide each box out through its door, or design a level." }),
    },
    Bundle {
        name: "swingy",
        title: "Swingy",
        game: Some(Game { href: "#/swingy/gui", blurb: "Make a hero, outwit the villains and reach the beach." }),
    },
    Bundle {
        name: "trade",
        title: "Trading Post",
        game: Some(Game { href: "#/trade", blurb: "Explore, collect and swap with friends." }),
    },
];

impl Route {
    pub fn of(location: &Location) -> Self {
        let path: Vec<_> = location.path.iter().map(String::as_str).collect();
        match path[..] {
            [] => Self::Landing,
            ["book"] => Self::Book,
            ["bookings"] => Self::Bookings,
            ["bookings", id] => Self::Booking(BookingId(id.into())),
            ["bookings", id, "change"] => Self::ChangeBooking(BookingId(id.into())),
            ["games"] => Self::Games,
            [name, ..] => BUNDLES.iter().find(|bundle| bundle.name == name).map_or(Self::NotFound, Self::Bundle),
        }
    }

    /// The list that this page is reached from.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::Booking(_) | Self::ChangeBooking(_) => Some(Self::Bookings),
            Self::Bundle(bundle) if bundle.game.is_some() => Some(Self::Games),
            _ => None,
        }
    }

    /// What goes before the restaurant's name in the tab. A bundle puts its screen's name before that.
    pub fn title(&self) -> Option<&'static str> {
        Some(match self {
            Self::Landing => return None,
            Self::Book => "Book a table",
            Self::Bookings => "Your bookings",
            Self::Booking(_) => "Your booking",
            Self::ChangeBooking(_) => "Change your booking",
            Self::Games => "Games",
            Self::Bundle(bundle) => bundle.title,
            Self::NotFound => "Page not found",
        })
    }
}
