//! What the book holds, less the tables that the house could clear for this party.

use crate::booking::rules::{Draft, Hold, Situation};
use crate::booking::store::lazy_engine;
use crate::restaurant::Sitting;

/// The engine is asked again only when the holds, the sitting or the party's size change.
#[derive(Default)]
pub struct Vacancies {
    stored: Vec<Hold>,
    asked: Option<(Sitting, u32)>,
    /// The holds as the guest should see them.
    pub holds: Vec<Hold>,
    /// Whether some of those might give way, were the engine here to say.
    pub lacks_engine: bool,
}

impl Vacancies {
    /// Takes news from the book.
    pub fn replace(&mut self, holds: Vec<Hold>) {
        if holds != self.stored {
            *self = Self { holds: holds.clone(), stored: holds, ..Self::default() };
        }
    }

    /// Brings `holds` up to date with a draft. The situation's own holds are not used.
    pub fn follow(&mut self, draft: &Draft, situation: Situation<'_>) {
        let question = draft.sitting(&situation).ok().map(|sitting| (sitting, draft.guests));
        if let Some((sitting, guests)) = question.filter(|_| question != self.asked || self.lacks_engine) {
            self.holds =
                Situation { holds: &self.stored, ..situation }.holds_that_stay(lazy_engine::ENGINE, sitting, guests);
            self.lacks_engine = lazy_engine::was_missed();
            self.asked = question;
        }
    }
}
