//! What the book holds, and what that leaves for this party: free times, free tables, and the house's choice.

use base::time::{Date, Instant};
use booking::{AnyTable, Occupancy, Offer, Situation};
use restaurant::{Sitting, TableNumber, Venue};
use web::store::lazy_engine;

use crate::state::Checkout;

/// The engine is asked again only when the occupancies or the question change.
#[derive(Default)]
pub struct Vacancies {
    /// The date that the book has answered about.
    date: Option<Date>,
    stored: Vec<Occupancy>,
    /// What this guest's other bookings hold.
    own: Vec<Occupancy>,
    day: Asked<(Date, i64, Party)>,
    sitting: Asked<(Sitting, bool, Party)>,
    /// The day's times.
    pub offers: Vec<Offer>,
    /// The occupancies as the guest should see them: without the tables that the house could clear at the chosen time.
    pub occupancies: Vec<Occupancy>,
    /// The tables that the house would choose then, if it is left to and that is known.
    pub house_choice: Vec<TableNumber>,
}

/// What the book holds around a date, and which of that is this guest's.
#[derive(Default)]
pub struct Held {
    pub occupancies: Vec<Occupancy>,
    pub own: Vec<Occupancy>,
}

/// What every answer depends on.
#[derive(Clone, PartialEq)]
struct Party {
    guests: u32,
    within: AnyTable,
    weather_asked: Option<Instant>,
    revision: Option<u32>,
    is_in_doubt: bool,
}

/// The question that was last answered.
struct Asked<Question> {
    question: Option<Question>,
    lacked_engine: bool,
}

impl<Question> Default for Asked<Question> {
    fn default() -> Self {
        Self { question: None, lacked_engine: false }
    }
}

impl<Question: PartialEq> Asked<Question> {
    /// Runs `answer`, unless it has already given the whole answer to this question. It says if the engine matters.
    fn again(&mut self, question: Option<Question>, answer: impl FnOnce(Option<&Question>) -> bool) {
        if question != self.question || self.lacked_engine || question.is_none() {
            let needs_engine = answer(question.as_ref());
            *self = Self { question, lacked_engine: needs_engine && !lazy_engine::is_here() };
        }
    }
}

impl Vacancies {
    /// Takes news from the book.
    pub fn replace(&mut self, date: Date, Held { mut occupancies, own }: Held) {
        // The guest has been told these tables, and is not offered them again.
        occupancies
            .iter_mut()
            .filter(|occupancy| own.contains(occupancy))
            .for_each(|occupancy| occupancy.movable = None);
        if occupancies != self.stored || own != self.own {
            *self = Self { occupancies: occupancies.clone(), stored: occupancies, own, ..Self::default() };
        }
        self.date = Some(date);
    }

    /// Whether another booking of this guest's has a table during a sitting.
    pub fn is_own(&self, table: TableNumber, sitting: Sitting) -> bool {
        self.own.iter().any(|occupancy| occupancy.tables.contains(&table) && occupancy.span.overlaps(sitting.span))
    }

    /// Whether the book has answered about this date.
    pub fn is_for(&self, date: Option<Date>) -> bool {
        self.date == date
    }

    /// Whether a time that looks full might be free, were the engine here to say.
    pub fn is_unsure(&self) -> bool {
        self.day.lacked_engine
    }

    /// Whether any answer waits for the engine.
    pub fn lacks_engine(&self) -> bool {
        self.day.lacked_engine || self.sitting.lacked_engine
    }

    /// Brings the answers up to date with a form. The situation's own occupancies are not used.
    pub fn follow(&mut self, checkout: &Checkout, venue: &Venue, situation: Situation<'_>) {
        let draft = &checkout.draft;
        let stored = checkout.occupancies_of_others(&self.stored, venue).into_iter();
        let stored: Vec<_> = stored.map(|occupancy| occupancy.as_of(situation.now)).collect();
        let situation = Situation { occupancies: &stored, ..situation };
        let engine = lazy_engine::get();
        let has_movable = stored.iter().any(|occupancy| occupancy.movable.is_some());
        let party = Party {
            guests: draft.guests,
            within: draft.within(),
            weather_asked: situation.weather.asked,
            revision: draft.revision,
            is_in_doubt: draft.unanswered.is_some(),
        };
        let minute = (situation.now.0 + 59) / 60;
        self.day.again(draft.date.map(|date| (date, minute, party.clone())), |question| {
            let offers = question.map(|(date, _, party)| situation.offers(engine, *date, party.guests, &party.within));
            self.offers = offers.unwrap_or_default();
            has_movable && self.offers.iter().any(|offer| offer.room == Ok(false))
        });
        let is_any = draft.any_table(&situation).is_some();
        self.sitting.again(draft.sitting(&situation).ok().map(|sitting| (sitting, is_any, party)), |question| {
            self.house_choice.clear();
            let Some((sitting, is_any, Party { guests, within, .. })) = question else { return false };
            self.occupancies = situation.holds_that_stay(engine, *sitting, *guests);
            if *is_any {
                self.house_choice = situation.house_choice(engine, within, *sitting, *guests).unwrap_or_default();
            }
            has_movable || *is_any
        });
    }
}
