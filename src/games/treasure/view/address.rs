//! The game's addresses. A tomb that is not shipped travels in the address, so every screen survives a reload.

use web::platform::location::Location;

use crate::rules::catalogue::{Shipped, TOMBS};
use crate::rules::{CHALLENGES, Tomb, link};

/// Where a tomb comes from.
#[derive(Clone, PartialEq)]
pub enum Source {
    /// The name of a file on the site.
    Site(&'static str),
    /// The code in a link.
    Link(String),
}

/// A screen of the game.
#[derive(Clone, PartialEq)]
pub enum Address {
    Title,
    Shipped(&'static Shipped),
    /// Runs the tomb with this code.
    Run(String),
    /// Edits the tomb with this code, or else the one last edited.
    Edit(Option<String>),
    /// Counted from 0.
    Challenge(usize),
}

impl Address {
    pub fn run(tomb: &Tomb) -> Self {
        Self::Run(link::encode(tomb))
    }

    pub fn edit(tomb: &Tomb) -> Self {
        Self::Edit(Some(link::encode(tomb)))
    }

    /// `None` if there is no such screen.
    pub fn of(location: &Location) -> Option<Self> {
        let path: Vec<_> = location.path.iter().skip(1).map(String::as_str).collect();
        let code = location.get("tomb").map(String::from);
        match path[..] {
            [] => Some(Self::Title),
            ["tomb", name] => TOMBS.iter().find(|tomb| tomb.name == name).map(Self::Shipped),
            ["run"] => code.map(Self::Run),
            ["edit"] => Some(Self::Edit(code)),
            ["challenge", number] => {
                let index = number.parse::<usize>().ok()?.checked_sub(1)?;
                (index < CHALLENGES.len()).then_some(Self::Challenge(index))
            }
            _ => None,
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Title => "#/treasure".into(),
            Self::Shipped(tomb) => format!("#/treasure/tomb/{}", tomb.name),
            Self::Run(code) => format!("#/treasure/run?tomb={code}"),
            Self::Edit(Some(code)) => format!("#/treasure/edit?tomb={code}"),
            Self::Edit(None) => "#/treasure/edit".into(),
            Self::Challenge(index) => format!("#/treasure/challenge/{}", index + 1),
        }
    }
}
