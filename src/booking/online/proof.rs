//! A request or an offer that came from a network past its limit, which its guest may confirm by the link in their mail.

use super::admission::check_picked;
use crate::waitlist::is_on_offer;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, AnyTable, Booking, BookingId, Change, DayBook, Decide, Refusal, Seeker, Status};

/// Books such a request, if there is still room. Whoever gives it has checked the link. It is safe to send again.
pub struct ConfirmRequest;

impl Decide for ConfirmRequest {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let Booking { status, sitting, guests, tables, movable, .. } = &record.booking;
        let restaurant = &invocation.context.venue.restaurant;
        let proven = Booking { needs_proof: false, ..record.booking.marked(Status::Confirmed) };
        if status.is_entry() {
            let is_offered = is_on_offer(&record.booking, invocation.context);
            return is_offered
                .then(|| invocation.update(Action::Booked, record, proven).into())
                .ok_or(Refusal::NoOffer);
        }
        if status.holds_tables() {
            return Ok(Change::default());
        }
        if !record.booking.awaits_proof(restaurant) {
            return Err(Refusal::NotTheGuestsToConfirm);
        }
        let occupancies = book.occupancies_beside(id);
        let situation = invocation.context.situation(&occupancies, None);
        let area = record.booking.event.as_ref().map(|_| &*record.booking.area);
        situation.sitting_in(area, sitting.date, sitting.time, *guests)?;
        let seeker = match movable {
            Some(within) => situation.seeker(within, *sitting, *guests)?,
            None => check_picked(tables, *guests, *sitting, &situation)
                .map(|()| Seeker::at(tables, sitting.span, *guests))?,
        };
        situation.check_shelter(invocation.engine, &AnyTable::within(Some(&record.booking.area)), *sitting, *guests)?;
        let no_room = || match (movable, tables.first()) {
            (None, Some(&picked)) => Refusal::Booked(picked),
            _ => situation.no_room(&movable.clone().unwrap_or_default(), *sitting, *guests),
        };
        let (tables, moves) = book.make_room_for(id, seeker, invocation).ok_or_else(no_room)?;
        let mut booking = proven;
        booking.seat_anywhere(restaurant, &tables, movable.clone());
        Ok(Change::with_moves(invocation.update(Action::Accepted, record, booking), moves))
    }
}
