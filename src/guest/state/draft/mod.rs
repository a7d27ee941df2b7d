//! A booking that is still being filled in.

mod answers;
mod left_over;
mod link;
mod paying;
mod rebase;
mod seats;

use base::language::Lang;
use base::t;
use base::time::{ClockTime, Date};
use base::versioned::Versioned;
use booking::{
    Answer, Answers, AnyTable, Attempt, Booking, Contact, Field, FieldProblem, Item, Order, Refusal, Request, Situation,
};
use restaurant::{Allergen, Restaurant, Sitting, TableNumber};
use serde::{Deserialize, Serialize};
use wording::prelude::*;

/// The guest's choices so far. It may hold a choice that is not allowed, so that the page can say why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The day whose service it belongs to.
    pub date: Option<Date>,
    /// When it starts.
    pub time: Option<ClockTime>,
    /// How many are coming, or 0 if that is not said.
    pub guests: u32,
    /// The id of the area, or empty.
    pub area: String,
    /// Whether any ordinary room will do as well as that area, while no table is picked.
    #[serde(default)]
    pub any_room: bool,
    /// The chosen tables, oldest choice first. With none, the house chooses in the area.
    pub tables: Vec<TableNumber>,
    /// The food, in the order chosen.
    pub items: Vec<Item>,
    /// The allergens that the party avoids, once the guest has said. Until then, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub avoids: Option<Vec<Allergen>>,
    /// The answers to the owner's questions, once the guest has given any. Until then, a booking keeps those that it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    /// Who it is for.
    pub contact: Contact,
    /// The language that a new booking gets. It is the page's, and so is no edit and is not stored.
    #[serde(skip)]
    pub lang: Option<Lang>,
    /// A booking or a change that was sent to the store, with no answer yet.
    pub unanswered: Option<Attempt>,
    /// The revision of the booking that is being changed, when the draft was made from it.
    pub revision: Option<u32>,
    /// What that revision asked for, by which the guest's own edits are told from another's.
    #[serde(default)]
    pub base: Option<Request>,
}

impl Versioned for Draft {
    const VERSION: u32 = 1;
}

/// One thing that the guest does to a draft.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Chooses a date.
    Date(Date),
    /// Chooses a time.
    Time(ClockTime),
    /// Says how many are coming.
    Guests(u32),
    /// Chooses an area by its id.
    Area(String),
    /// Lets go of any chosen table and area, and leaves both to the house.
    AnyRoom,
    /// Lets go of any chosen table.
    AnyTable,
    /// Chooses a table, or lets go of a chosen one.
    Table(TableNumber),
    /// Sets how many of a dish are wanted.
    Quantity(String, u32),
    /// Says which allergens the party avoids.
    Avoids(Vec<Allergen>),
    /// Answers the question with this id, or takes the answer away.
    Answer(String, Option<Answer>),
    /// Types a detail.
    Contact(Field, String),
}

impl Draft {
    /// Where a guest starts: two people on the next day that has a sitting, with no time chosen, at any table.
    pub fn blank(situation: &Situation<'_>) -> Self {
        let mut draft = Self { date: situation.next_sitting().map(|next| next.date), guests: 2, ..Self::default() };
        draft.leave_room_to_the_house(situation.restaurant);
        draft
    }

    /// The draft that changes a booking.
    pub fn of(booking: &Booking) -> Self {
        let tables = if booking.movable.is_some() { Vec::new() } else { booking.tables.clone() };
        Self {
            date: Some(booking.sitting.date),
            time: Some(booking.sitting.time),
            guests: booking.guests,
            area: booking.area.clone(),
            any_room: booking.movable == Some(AnyTable::default()),
            tables: tables.clone(),
            items: booking.order.items(),
            avoids: None,
            answers: None,
            contact: booking.contact.clone(),
            lang: None,
            unanswered: None,
            revision: Some(booking.revision),
            base: Some(Request { tables, ..Request::in_full(booking) }),
        }
    }

    /// The draft that a request was made from.
    pub(crate) fn asking_for(request: &Request, restaurant: &Restaurant) -> Self {
        Self {
            date: Some(request.date),
            time: Some(request.time),
            guests: request.guests,
            area: request.area(restaurant).map(|area| area.id.clone()).unwrap_or_default(),
            tables: request.tables.clone(),
            items: request.items.clone(),
            avoids: request.avoids.clone(),
            answers: request.answers.clone(),
            contact: request.contact(),
            lang: request.lang.clone(),
            any_room: false,
            unanswered: None,
            revision: None,
            base: None,
        }
    }

    /// The draft that an unanswered attempt was made from.
    pub fn resuming(attempt: Attempt, restaurant: &Restaurant) -> Self {
        let mut draft = Self::asking_for(&attempt.request, restaurant);
        match &attempt.request.any_table {
            Some(AnyTable { area: Some(area) }) => draft.area = area.clone(),
            Some(AnyTable { area: None }) => draft.leave_room_to_the_house(restaurant),
            None => {}
        }
        Self { unanswered: Some(attempt), ..draft }
    }

    /// The draft for one more table beside a booking: the same sitting, area, guest and allergies.
    pub fn beside(booking: &Booking) -> Self {
        let contact = Contact { notes: String::new(), ..booking.contact.clone() };
        Self {
            guests: 2,
            any_room: false,
            tables: Vec::new(),
            items: Vec::new(),
            avoids: Some(booking.avoids.clone()).filter(|avoids| !avoids.is_empty()),
            contact,
            revision: None,
            base: None,
            ..Self::of(booking)
        }
    }

    /// A new form for the same guest and party, in place of one whose attempt is still to be settled.
    pub fn afresh(&self, situation: &Situation<'_>) -> Self {
        let mut draft = self.details_on(Self { guests: self.guests, ..Self::blank(situation) });
        draft.contact.notes.clear();
        draft.answers = None;
        draft
    }

    /// Another draft's choices, with what this one says of the guest and their party.
    fn details_on(&self, other: Self) -> Self {
        // Every field is named, so that a new one must be sorted into the one or the other.
        let Self {
            date,
            time,
            guests,
            area,
            any_room,
            tables,
            items,
            lang,
            unanswered,
            revision,
            base,
            contact: _,
            avoids: _,
            answers: _,
        } = other;
        let (contact, avoids, answers) = (self.contact.clone(), self.avoids.clone(), self.answers.clone());
        Self {
            date,
            time,
            guests,
            area,
            any_room,
            tables,
            items,
            lang,
            unanswered,
            revision,
            base,
            contact,
            avoids,
            answers,
        }
    }

    /// Whether it is now for another day or time than its unanswered attempt at a new booking.
    pub fn has_left_its_attempt(&self) -> bool {
        self.unanswered
            .as_ref()
            .filter(|attempt| !attempt.is_change())
            .is_some_and(|Attempt { request, .. }| (self.date, self.time) != (Some(request.date), Some(request.time)))
    }

    /// Moves a draft that was left until its time had passed to the next day that has a sitting, and says so.
    pub fn catch_up(&mut self, situation: &Situation<'_>) -> Option<String> {
        let Err(passed @ (Refusal::DatePassed(_) | Refusal::TimePassed(_))) = self.sitting(situation) else {
            return None;
        };
        self.date = situation.next_sitting().map(|next| next.date);
        self.time = None;
        self.tables.clear();
        Some(format!(
            "{passed} {}",
            t!("Please choose another time for your unfinished booking."),
            passed = passed.in_words()
        ))
    }

    /// Whether an attempt has every choice that is made here.
    pub(crate) fn is_all_in(&self, Attempt { request, .. }: &Attempt) -> bool {
        // Every field is named, so that an edit to a new one is not taken as sent.
        let Self {
            date,
            time,
            guests,
            tables,
            items,
            avoids,
            answers,
            contact,
            area: _,
            any_room: _,
            lang: _,
            unanswered: _,
            revision: _,
            base: _,
        } = self;
        (*date, *time, *guests) == (Some(request.date), Some(request.time), request.guests)
            && (tables, items, avoids) == (&request.tables, &request.items, &request.avoids)
            && *answers == request.answers
            && request.any_table.as_ref().is_none_or(|any| *any == self.within())
            && contact.clone().tidied() == request.contact().tidied()
    }

    /// Makes an edit. A table that cannot be chosen is left alone.
    pub fn edit(&mut self, edit: Edit, situation: &Situation<'_>) {
        match edit {
            Edit::Date(date) => self.date = Some(date),
            Edit::Time(time) => self.time = Some(time),
            Edit::Guests(guests) => self.guests = guests,
            Edit::Area(area) => self.choose_area(area),
            Edit::AnyRoom => self.leave_room_to_the_house(situation.restaurant),
            Edit::AnyTable => self.tables.clear(),
            Edit::Table(number) => self.toggle_table(number, situation),
            Edit::Quantity(dish, quantity) => Item::set(&mut self.items, dish, quantity),
            Edit::Avoids(avoids) => self.avoids = Some(avoids),
            Edit::Answer(id, answer) => {
                let mut answers = self.answers_so_far(situation.changing);
                answers.set(&id, answer);
                self.answers = Some(answers);
            }
            Edit::Contact(field, value) => self.contact.set(field, value),
        }
    }

    /// The chosen sitting, if it can be booked.
    pub fn sitting(&self, situation: &Situation<'_>) -> Result<Sitting, Refusal> {
        let date = self.date.ok_or(Refusal::NoDate)?;
        match self.time {
            Some(time) => situation.sitting_in(self.named_area(), date, time, self.guests),
            None => situation.check_date(date).and(Err(Refusal::NoTime)),
        }
    }

    /// What to send to the store, with the food of the `order` that the guest was shown.
    pub fn request(&self, order: &Order, situation: &Situation<'_>) -> Result<Request, Refusal> {
        let sitting = self.sitting(situation)?;
        if self.guests == 0 || !self.keeps_seats(situation) {
            self.check_seats(sitting, situation)?;
        }
        self.contact.check_changed(situation.changing.map(|own| &own.contact))?;
        let has_shared_book = situation.restaurant.service_url.is_some();
        if has_shared_book && self.must_pay_first(situation) && self.contact.email.trim().is_empty() {
            return Err(Refusal::Contact(Field::Email, FieldProblem::NoEmailForPayment));
        }
        if self.contact.lacks_email(&situation.restaurant.online, situation.changing.map(|own| &own.contact)) {
            return Err(Refusal::Contact(Field::Email, FieldProblem::NoEmail));
        }
        let answers = self.answers_to_send(situation).unwrap_or_else(|| self.answers_so_far(situation.changing));
        answers.check(situation.restaurant, self.guests, situation.changing)?;
        self.unchecked_request(order, situation)
    }

    /// The same for a caller that leaves every rule to the store.
    pub fn unchecked_request(&self, order: &Order, situation: &Situation<'_>) -> Result<Request, Refusal> {
        let Contact { name, phone, email, notes } = self.contact.clone();
        Ok(Request {
            date: self.date.ok_or(Refusal::NoDate)?,
            time: self.time.ok_or(Refusal::NoTime)?,
            guests: self.guests,
            tables: self.tables.clone(),
            any_table: self.any_table(situation),
            event: self.event(situation).map(|event| event.id.clone()),
            name,
            phone,
            email,
            notes,
            items: order.items(),
            avoids: self.avoids.clone(),
            answers: self.answers_to_send(situation),
            lang: self.lang.clone().filter(|_| self.revision.is_none()),
            total: Some(order.total_in_smallest_unit()),
            revision: self.revision,
        })
    }
}
