//! Joining the waitlist.

use base::language::Lang;
use base::time::{ClockTime, Date};
use restaurant::{Allergen, Area, Restaurant, Sitting};
use serde::{Deserialize, Serialize};

use super::following::unseat;
use crate::model::answer::Answers;
use crate::model::any_table::AnyTable;
use crate::model::field::{Field, FieldProblem};
use crate::model::wait::Wait;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Actor, Booking, BookingId, Change, Contact, DayBook, Decide, Refusal, Request, Status, TimeSlot, Visitor};

/// What a guest asks of the waitlist.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WaitRequest {
    /// The day whose service it belongs to, even after midnight.
    pub date: Date,
    /// The earliest start that would do.
    pub from: ClockTime,
    /// The latest.
    pub until: ClockTime,
    /// The start that would be best. Without it, the earliest.
    #[serde(default)]
    pub time: Option<ClockTime>,
    /// How many would come.
    pub guests: u32,
    /// The id of an area. Without it, any room inside.
    #[serde(default)]
    pub area: Option<String>,
    /// Who it is for.
    pub name: String,
    /// Their phone number.
    pub phone: String,
    /// Where an offer is sent.
    pub email: String,
    /// Anything else that they want known.
    #[serde(default)]
    pub notes: String,
    /// The allergens that someone in the party avoids.
    #[serde(default)]
    pub avoids: Vec<Allergen>,
    /// The answers to the owner's questions.
    #[serde(default, skip_serializing_if = "Answers::is_empty")]
    pub answers: Answers,
    /// The guest's language, if the house offers it. Without it, the first such in Accept-Language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
}

impl WaitRequest {
    /// The booking that the guest would have liked. With its key, this is what looks the entry up.
    pub fn request(&self) -> Request {
        let Self { date, from, time, guests, name, phone, email, notes, answers, lang, .. } = self.clone();
        let answers = Some(answers);
        Request { name, phone, email, notes, answers, lang, ..Request::new(date, time.unwrap_or(from), guests) }
    }

    /// The area that it names.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a Area> {
        restaurant.area(self.within().area.as_ref()?)
    }

    fn within(&self) -> AnyTable {
        AnyTable::within(self.area.as_deref())
    }

    /// Whether an entry was made from it.
    fn describes(&self, made: &Booking) -> bool {
        made.entry()
            .is_some_and(|wait| wait.from == self.from && wait.until == self.until && wait.within == self.within())
            && made.sitting.date == self.date
            && made.guests == self.guests
            && made.contact == self.request().contact().tidied()
            && made.avoids_just(Some(&self.avoids))
            && made.answers_just(Some(&self.answers))
    }
}

impl Contact {
    /// What is wrong with one detail of an entry, which needs an address for its offer.
    pub fn waitlist_problem(&self, field: Field) -> Option<FieldProblem> {
        let problem = self.problem(field);
        let lacks_address = field == Field::Email && (problem.is_some() || self.email.trim().is_empty());
        if lacks_address { Some(FieldProblem::NoEmailForOffer) } else { problem }
    }
}

/// Puts a party on the waitlist. Sent again, it alters nothing.
pub struct Join<'a> {
    /// What the party asks for.
    pub request: &'a WaitRequest,
    /// Whether the book can send email.
    pub is_emailed: bool,
}

impl Join<'_> {
    fn wait(&self, context: Context<'_>) -> Wait {
        let WaitRequest { from, until, .. } = *self.request;
        let within = self.request.within();
        Wait { from, until, within, joined: context.now, is_emailed: self.is_emailed, offer_ends: None }
    }

    /// The sitting nearest to the wanted one that the party could book, were the restaurant empty.
    fn sitting(&self, context: Context<'_>) -> Result<Sitting, Refusal> {
        let Request { date, time, guests, .. } = self.request.request();
        let hours = &context.venue.restaurant.hours;
        let wait = self.wait(context);
        let empty = context.situation(&[], None);
        empty.check_date(date)?;
        let wanted = hours.sitting_at(date, time).ok_or(Refusal::NotASitting { date, time })?;
        let mut first_refusal = None;
        for sitting in wait.sittings_nearest(wanted, &context.venue.restaurant, guests) {
            let has_table = empty
                .sitting_in(wait.within.area.as_deref(), date, sitting.time, guests)
                .and_then(|sitting| empty.has_free_table(&wait.within, sitting, guests));
            match has_table {
                Ok(true) => return Ok(sitting),
                Ok(false) => first_refusal.get_or_insert(Refusal::NoRoom { guests, nearest: Vec::new() }),
                Err(refusal) => first_refusal.get_or_insert(refusal),
            };
        }
        Err(first_refusal.unwrap_or(Refusal::NoSittingBetween { from: wait.from, until: wait.until }))
    }

    /// The start in its range, nearest to the wanted one, that the party could simply book.
    fn free_time(&self, entry: &Booking, book: &DayBook, invocation: &Invocation<'_>) -> Option<ClockTime> {
        let wait = self.wait(invocation.context);
        let occupancies = book.occupancies_beside(&entry.id);
        let situation = invocation.context.situation(&occupancies, None);
        let sittings = wait.sittings_nearest(entry.sitting, situation.restaurant, entry.guests);
        let slots = situation.slots_at(invocation.engine, sittings, entry.guests, &wait.within);
        slots.into_iter().find(TimeSlot::is_free).map(|slot| slot.sitting.time)
    }

    /// Checks every rule that needs no book, and returns the entry.
    fn entry(&self, id: &BookingId, context: Context<'_>) -> Result<Booking, Refusal> {
        let restaurant = &context.venue.restaurant;
        if !self.request.within().has_waitlist(restaurant, self.request.date) {
            return Err(Refusal::NoWaitlist { phone: restaurant.phone.clone() });
        }
        let request = self.request.request();
        let mut entry = request.booking(id, context, None, self.sitting(context)?, None)?;
        for field in Field::ALL {
            entry.contact.waitlist_problem(field).map_or(Ok(()), |problem| Err(Refusal::Contact(field, problem)))?;
        }
        entry.avoid(&self.request.avoids, &context.venue.menu)?;
        entry.answers.check(restaurant, entry.guests, None)?;
        entry.status = Status::Waitlisted;
        entry.waitlist = Some(Box::new(self.wait(context)));
        unseat(&mut entry, restaurant);
        Ok(entry)
    }
}

impl Decide for Join<'_> {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn destinations(&self, _: &BookingId, _: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        let range = self.wait(context).sittings(&context.venue.restaurant, self.request.date, self.request.guests);
        self.sitting(context).into_iter().chain(range.first().copied()).chain(range.last().copied()).collect()
    }

    fn visitor(&self) -> Option<Visitor> {
        Some(Visitor::of(&self.request.request().contact()))
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        if let Some(record) = book.record(id) {
            let is_repeat = record.as_made().is_some_and(|made| self.request.describes(made));
            return if is_repeat { Ok(Change::default()) } else { Err(Refusal::KeyReused) };
        }
        let mut entry = self.entry(id, invocation.context)?;
        let restaurant = &invocation.context.venue.restaurant;
        entry.needs_proof = book.visitor_bookings.is_from_a_crowd(restaurant);
        entry.proof_unsent = entry.needs_proof && book.visitor_bookings.cannot_be_sent_a_link;
        if !book.visitor_bookings.entries_beside(&entry, restaurant).is_empty() {
            return Err(Refusal::AlreadyWaiting(entry.sitting.date));
        }
        book.visitor_bookings.check(&entry, None, invocation.context)?;
        if let Some(time) = self.free_time(&entry, book, invocation) {
            return Err(Refusal::NoNeedToWait(time));
        }
        if book.visitor_bookings.has_table_beside(&entry, restaurant) {
            return Err(Refusal::AlreadyBooked { phone: restaurant.phone.clone() });
        }
        Ok(Some(invocation.insert(entry, String::new())).into())
    }
}
