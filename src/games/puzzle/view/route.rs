//! The game's addresses. Every level has one, so any level can be reloaded or shared.

use web::platform::location::Location;

use crate::rules::{Difficulty, Level};

#[derive(Clone, PartialEq)]
pub enum Route {
    ControlPanel,
    /// The designer, perhaps with a level to take the draft's place.
    Design(Option<Level>),
    Levels,
    /// Counted from 1.
    Shipped(usize),
    Generated(Difficulty, u32),
    Shared(Level),
}

pub const NO_SUCH_LEVEL: &str = "There is no level at this address.";

impl Route {
    pub fn of(location: &Location) -> Result<Self, String> {
        let path: Vec<_> = location.path.iter().skip(1).map(String::as_str).collect();
        let level = |code| Level::from_code(code).map_err(|why| why.to_string());
        Ok(match path[..] {
            [] => Self::ControlPanel,
            ["design"] => Self::Design(None),
            ["design", code] => Self::Design(Some(level(code)?)),
            ["play"] => Self::Levels,
            ["play", number] => Self::Shipped(number.parse().map_err(|_| NO_SUCH_LEVEL)?),
            ["new", name, seed] => Self::Generated(
                Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == name).ok_or(NO_SUCH_LEVEL)?,
                seed.parse().map_err(|_| NO_SUCH_LEVEL)?,
            ),
            ["level", code] => Self::Shared(level(code)?),
            _ => return Err(NO_SUCH_LEVEL.into()),
        })
    }

    /// A level that nobody has seen yet. Its seed is short enough to read out.
    pub fn fresh(difficulty: Difficulty) -> Self {
        Self::Generated(difficulty, (web::platform::random::seed() % 1_000_000) as u32)
    }

    pub fn hash(&self) -> String {
        match self {
            Self::ControlPanel => "#/puzzle".into(),
            Self::Design(None) => "#/puzzle/design".into(),
            Self::Design(Some(level)) => format!("#/puzzle/design/{}", level.code()),
            Self::Levels => "#/puzzle/play".into(),
            Self::Shipped(number) => format!("#/puzzle/play/{number}"),
            Self::Generated(difficulty, seed) => format!("#/puzzle/new/{}/{seed}", difficulty.name()),
            Self::Shared(level) => format!("#/puzzle/level/{}", level.code()),
        }
    }
}
