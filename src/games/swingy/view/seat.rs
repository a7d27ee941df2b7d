//! The hero whom this tab is playing, so that a reload goes straight back to them.

use base::json;
use base::versioned::Versioned;
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;

use crate::rules::{Hero, Named, Roster};

#[derive(Default, Serialize, Deserialize)]
pub struct Seat {
    id: Option<u32>,
    /// Their name and class, since an import may give their number to someone else.
    known_as: Option<String>,
}

impl Versioned for Seat {
    const VERSION: u32 = 2;

    fn migrate(version: u32, id: &serde_json::Value) -> Option<Self> {
        json::read(id).filter(|_| version == 1).map(|id| Self { id, known_as: None })
    }
}

impl Seat {
    /// The hero who was being played, if they are still there.
    pub fn find(roster: &Roster) -> Option<&Hero> {
        let seat = Self::slot().load_or_default();
        let hero = roster.living().find(|hero| Some(hero.id.0) == seat.id)?;
        seat.known_as.is_none_or(|known| known == known_as(hero)).then_some(hero)
    }

    /// If this fails, a reload shows the list of heroes, which loses nothing.
    pub fn note(hero: Option<&Hero>) {
        let _ = Self::slot().save(&Self { id: hero.map(|hero| hero.id.0), known_as: hero.map(known_as) });
    }

    fn slot() -> Slot<Self> {
        Slot::for_this_tab("swingy/hero")
    }
}

fn known_as(hero: &Hero) -> String {
    format!("{} the {}", hero.name, hero.class.name())
}
