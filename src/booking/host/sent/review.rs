//! What taking a link would do, and what the host should know first.

use base::phone::Country;
use restaurant::Restaurant;
use seating::Engine;

use super::asked::Asked;
use super::seat::{self, Seated};
use super::{Standing, Warning};
use crate::host::HostForm;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{
    Actor, Allocation, Booking, DayBook, Intent, Part, Record, Refusal, SentLink, Status, Visitor, VisitorBookings,
};

/// A link, held against the book.
#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// It waits for the host's answer.
    Unanswered(Box<Proposal>),
    /// There is nothing to do.
    Settled {
        /// Why.
        standing: Standing,
        /// The booking as the book has it.
        booking: Box<Booking>,
        /// Whether the guest made it in this book, which may then be their own and not the restaurant's.
        is_made_here: bool,
    },
}

/// What accepting a link would do, if the book does not change meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    /// The booking as the book has it.
    pub before: Option<Booking>,
    /// As it would be.
    pub booking: Booking,
    /// Why it cannot be accepted. Its tables are then only those that were asked for.
    pub refusal: Option<Refusal>,
    /// Rules that it bends, and ways in which it is not what the guest asked for. The host may go on.
    pub warnings: Vec<Warning>,
}

impl Proposal {
    /// The parts that it alters.
    pub fn changes(&self) -> Vec<Part> {
        self.before.as_ref().map(|before| Part::differing(before, &self.booking)).unwrap_or_default()
    }
}

impl Review {
    /// `bookings` has at least its guest's coming ones, and those on the days around the link's.
    pub fn of(
        link: &SentLink,
        record: Option<Record>,
        bookings: &[Booking],
        context: Context<'_>,
    ) -> Result<Self, Refusal> {
        let standing = Standing::of(link, record.as_ref())?;
        let mut book = DayBook { records: record.into_iter().collect(), ..DayBook::default() }.aligned(context);
        if let Some(record) = book.records.first().filter(|_| standing != Standing::Unanswered) {
            let booking = Box::new(record.booking.clone());
            return Ok(Self::Settled { standing, booking, is_made_here: record.is_made_by_guest() });
        }
        let asked = Asked::of(link, book.records.first(), context)?;
        let date = asked.booking.sitting.date;
        let near =
            bookings.iter().filter(|other| (date.plus_days(-1)..=date.plus_days(1)).contains(&other.sitting.date));
        let movable = near
            .clone()
            .filter(|other| other.sitting.date == date && (other.movable.is_some() || other.fallback.is_some()));
        book.allocations = near.flat_map(Allocation::of).collect();
        book.movable = movable.cloned().map(Record::from).collect();
        book.visitor_bookings = VisitorBookings { bookings: bookings.to_vec(), ..VisitorBookings::default() };
        let book = book.standing_now(context);

        let before = book.booking(&link.id).cloned();
        let mut proposal = Proposal { before, booking: asked.booking.clone(), refusal: None, warnings: Vec::new() };
        if link.intent == Intent::Book {
            let invocation =
                Invocation { context, by: Actor::host(), engine: Engine::LINKED, till: crate::deposit::Till::Absent };
            match seat::party(&asked, &book, &invocation) {
                Ok(seated) => {
                    proposal.warnings.extend(seating_warnings(&asked, &seated, &context.venue.restaurant));
                    proposal.booking = invocation.completed(seated.booking, proposal.before.as_ref());
                    proposal
                        .warnings
                        .extend(no_place_inside(&proposal.booking, &book, context).filter(|_| !asked.keeps_seats));
                }
                Err(refusal) => proposal.refusal = Some(refusal),
            }
            proposal.warnings.extend(bent_rules(&proposal, asked.keeps_seats, &book, context));
            proposal.warnings.extend(differences(&proposal, &asked, link));
            let is_whole = proposal.booking.answers_just(asked.link.request.answers.as_ref());
            proposal.warnings.extend((!is_whole).then_some(Warning::AnswerLeftOut));
        }
        proposal.warnings.extend(namesakes(&proposal, bookings, context.venue.restaurant.country()));
        Ok(Self::Unanswered(Box::new(proposal)))
    }
}

fn seating_warnings(asked: &Asked, seated: &Seated, restaurant: &Restaurant) -> Vec<Warning> {
    let Seated { booking, moves, displaced } = seated;
    let is_elsewhere =
        restaurant.area(&booking.area).is_some_and(|area| !asked.within(restaurant).allows(area, restaurant));
    let elsewhere = (displaced.is_some() || (is_elsewhere && !asked.keeps_seats))
        .then(|| Warning::SeatedElsewhere { cause: displaced.clone(), booking: Box::new(booking.clone()) });
    elsewhere.into_iter().chain((!moves.is_empty()).then_some(Warning::Moves(moves.len()))).collect()
}

/// The guest's device knew of no other party, and so has promised them one.
fn no_place_inside(booking: &Booking, book: &DayBook, context: Context<'_>) -> Option<Warning> {
    let occupancies = book.occupancies_beside(&booking.id);
    let situation = context.situation(&occupancies, None);
    let room = situation.room_to_fall_back_on(situation.restaurant.area(&booking.area)?, booking.sitting)?;
    let has_place = situation.fits_inside(Engine::LINKED, room, booking.sitting, booking.guests);
    (!has_place).then(|| Warning::NoPlaceInside(room.name.clone()))
}

/// The rules that would have stopped the guest, had their device known this book and told the truth.
fn bent_rules(proposal: &Proposal, keeps_seats: bool, book: &DayBook, context: Context<'_>) -> Vec<Warning> {
    let Proposal { before, booking, .. } = proposal;
    let Booking { sitting, guests, .. } = *booking;
    let restaurant = &context.venue.restaurant;
    let own = before.as_ref().filter(|own| own.status.holds_tables());
    let occupancies = book.occupancies_beside(&booking.id);
    let situation = context.situation(&occupancies, None);
    let mut warnings = Vec::new();
    if sitting.span.start < context.now {
        warnings.push(Warning::TimePassed);
    } else if !keeps_seats {
        if let Err(refusal) = situation.check_date(sitting.date) {
            warnings.push(Warning::Day(refusal));
        } else if restaurant.hours.sitting_for(sitting.date, sitting.time, guests).is_none() {
            warnings.push(Warning::NoSitting { guests, time: sitting.time });
        } else if let Some(area) = restaurant.area(&booking.area).filter(|area| !situation.reaches(area, sitting.date))
        {
            warnings
                .push(Warning::Day(Refusal::AreaTooFarAhead { area: area.name.clone(), days_ahead: area.days_ahead }));
        }
    }
    warnings.extend(HostForm::of(booking).cautions(own, &occupancies, context).into_iter().map(Warning::Bends));
    if let Err(Refusal::TooManyBookings { most, .. }) = book.visitor_bookings.check(booking, own, context) {
        warnings.push(Warning::TooManyBookings(most));
    }
    warnings
}

/// Where the result is not what the guest saw, or not what the desk last said.
fn differences(proposal: &Proposal, asked: &Asked, link: &SentLink) -> Vec<Warning> {
    let Proposal { before, booking, .. } = proposal;
    let mut warnings: Vec<_> = asked.left_off.iter().cloned().map(Warning::LeftOff).collect();
    if booking.order.is_of(&link.request.items) && Some(booking.order.total_in_smallest_unit()) != link.request.total {
        warnings.push(Warning::OtherTotal);
    }
    let Some(before) = before else { return warnings };
    if matches!(before.status, Status::Cancelled | Status::Declined) {
        warnings.push(Warning::Reinstates(Box::new(before.clone())));
    }
    if (&before.contact.phone, &before.contact.email) != (&booking.contact.phone, &booking.contact.email) {
        warnings.push(Warning::OtherContact(before.contact.dialable_phone()));
    }
    warnings.extend(asked.overrides.iter().map(|&part| Warning::Undoes(part, Box::new(before.clone()))));
    warnings
}

/// A guest who has also phoned is in the book under another id.
fn namesakes(Proposal { before, booking, .. }: &Proposal, bookings: &[Booking], country: Country) -> Vec<Warning> {
    let visitor = Visitor::of(&booking.contact);
    let that_day =
        bookings.iter().filter(|other| other.sitting.date == booking.sitting.date && other.status.is_expected());
    that_day
        .filter(|other| before.is_none() && visitor.shares_details_with(&Visitor::of(&other.contact), country))
        .map(|other| Warning::Namesake(Box::new(other.clone())))
        .collect()
}
