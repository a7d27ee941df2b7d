//! What the book holds, and what that leaves for this party: free times, free tables, and the house's choice.

use base::time::{Date, Instant};
use booking::{AnyTable, Occupancy, Situation, TimeSlot};
use restaurant::{Sitting, TableNumber, Venue};
use seating::Engine;

use super::Checkout;

/// The engine is asked again only when the occupancies or the question change.
#[derive(Default)]
pub struct Vacancies {
    /// The date that the book has answered about.
    date: Option<Date>,
    stored: Vec<Occupancy>,
    /// What this guest's other bookings hold.
    own: Vec<Occupancy>,
    /// The questions that were last answered.
    day: Option<(Date, i64, Party)>,
    sitting: Option<(Sitting, bool, Party)>,
    /// The day's times.
    pub slots: Vec<TimeSlot>,
    /// The occupancies as the guest should see them: without the tables that the house could clear at the chosen time.
    pub occupancies: Vec<Occupancy>,
    /// The tables that the house would choose then, if it is left to and that is known.
    pub house_choice: Vec<TableNumber>,
}

/// What the book holds around a date, and which of that is this guest's.
#[derive(Default)]
pub struct Held {
    /// All that is held.
    pub occupancies: Vec<Occupancy>,
    /// What this guest's other bookings hold.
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

    /// Brings the answers up to date with a form. The situation's own occupancies are not used.
    pub fn follow(&mut self, checkout: &Checkout, venue: &Venue, situation: Situation<'_>) {
        let draft = &checkout.draft;
        let stored = checkout.occupancies_of_others(&self.stored, venue).into_iter();
        let stored: Vec<_> = stored.map(|occupancy| occupancy.as_of(situation.now)).collect();
        let situation = Situation { occupancies: &stored, ..situation };
        let engine = Engine::LINKED;
        let party = Party {
            guests: draft.guests,
            within: draft.within(),
            weather_asked: situation.weather.asked,
            revision: draft.revision,
            is_in_doubt: draft.unanswered.is_some(),
        };
        let minute = (situation.now.0 + 59) / 60;
        let day = draft.date.map(|date| (date, minute, party.clone()));
        if day != self.day || day.is_none() {
            let slots =
                day.as_ref().map(|(date, _, party)| situation.slots(engine, *date, party.guests, &party.within));
            (self.slots, self.day) = (slots.unwrap_or_default(), day);
        }
        let is_any = draft.any_table(&situation).is_some();
        let sitting = draft.sitting(&situation).ok().map(|sitting| (sitting, is_any, party));
        if sitting != self.sitting {
            self.house_choice.clear();
            if let Some((sitting, is_any, Party { guests, within, .. })) = &sitting {
                self.occupancies = situation.holds_that_stay(engine, *sitting, *guests);
                let choice = is_any.then(|| situation.house_choice(engine, within, *sitting, *guests));
                self.house_choice = choice.flatten().unwrap_or_default();
            }
            self.sitting = sitting;
        }
    }
}
