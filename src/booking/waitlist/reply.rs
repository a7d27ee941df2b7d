//! What a guest can do with their entry.

use crate::availability::stranded::check_tables;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, Context, DayBook, Decide, Refusal, Status};

/// A guest's word on their entry. Each is safe to send again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Book the table that is offered. From a network past its limit, only the link in the offer's mail does that. Where
    /// there is no such link, this makes a request, as any booking would.
    Accept,
    /// Leave the list, and give up any offer. It never cancels a booking, which the host may have just made of it.
    Leave,
}

/// Whether an entry has an offer that can still be taken.
pub(crate) fn is_on_offer(entry: &Booking, context: Context<'_>) -> bool {
    entry.offer_ends().is_some_and(|ends| context.now < ends) && check_tables(entry, &context.venue.restaurant).is_ok()
}

impl Decide for Reply {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let entry = &record.booking;
        let is_offered = is_on_offer(entry, invocation.context);
        let write = match (self, entry.status) {
            _ if entry.waitlist.is_none() => return Err(Refusal::NotOnWaitlist),
            (Self::Accept, _) if is_offered && entry.awaits_proof(&invocation.context.venue.restaurant) => {
                return Err(Refusal::NotTheGuestsToConfirm);
            }
            (Self::Accept, _) if is_offered => {
                let status = if entry.needs_proof { Status::Requested } else { Status::Confirmed };
                invocation.update(Action::Booked, record, entry.marked(status))
            }
            (Self::Accept, Status::Confirmed | Status::AwaitingPayment | Status::Arrived | Status::Requested) => None,
            (Self::Accept, _) => return Err(Refusal::NoOffer),
            (Self::Leave, Status::Waitlisted | Status::Offered) => {
                invocation.update(Action::Withdrawn, record, entry.marked(Status::Withdrawn))
            }
            (Self::Leave, Status::Withdrawn | Status::Lapsed) => None,
            (Self::Leave, _) => return Err(Refusal::NotOnWaitlist),
        };
        Ok(write.into())
    }
}
