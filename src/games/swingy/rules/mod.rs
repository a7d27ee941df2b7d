//! The model: heroes, missions and battles. [`Hero::act`] is the one way that a hero changes.

mod artifact;
mod battle;
mod class;
mod hero;
mod level;
mod mission;
mod name;
mod new_hero;
mod square;
mod turn;
mod villain;

pub use artifact::{Artifact, Gear, Slot};
pub use battle::{Battle, Blow, Fighter, Luck, Odds, Side, Stats};
pub use class::Class;
pub use hero::{Fate, Hero, HeroId, Roster};
pub use level::Level;
pub use mission::{Mission, Sight, Stage, Terrain};
pub use new_hero::{Field, Mistake, NewHero};
pub use square::Square;
pub use turn::{Action, Event, NotNow};
pub use villain::{Species, Villain};

/// The source of all luck.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// A short list of things that players type and the database stores by name.
pub trait Named: Copy + 'static {
    /// Every one of them.
    const ALL: &'static [Self];

    /// Its name, in lower case.
    fn name(self) -> &'static str;

    /// The one of this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|one| one.name().eq_ignore_ascii_case(name))
    }

    /// Its name, with a capital.
    fn title(self) -> String {
        let (first, rest) = self.name().split_at(1);
        first.to_ascii_uppercase() + rest
    }
}

/// A garde rule's verdict.
fn require(holds: bool, otherwise: impl std::fmt::Display) -> garde::Result {
    if holds { Ok(()) } else { Err(garde::Error::new(otherwise.to_string())) }
}
