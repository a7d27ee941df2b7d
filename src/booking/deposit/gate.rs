//! Pay to confirm: a booking, or a change that costs more, waits for its money until a deadline.

use super::PaidChange;
use super::following::minutes_to_pay;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Part, Refusal, Request, Status};

/// What a guest's change comes to, if it has to be paid for first: their other edits, and the seating as a
/// [`PaidChange`]. Nothing is held for that.
pub(crate) fn held_for_payment(
    request: &Request,
    own: &Booking,
    changed: &Booking,
    invocation: &Invocation<'_>,
) -> Option<Booking> {
    let priced = invocation.completed(changed.clone(), Some(own));
    let minutes = minutes_to_pay(&priced, invocation.till)?;
    let asked = priced.deposit?;
    let cost_before = own.deposit.as_ref().map(|deposit| deposit.amount).unwrap_or_default();
    if (own.status, priced.status) != (Status::Confirmed, Status::Confirmed) || asked.amount <= cost_before {
        return None;
    }
    let mut booking = changed.clone();
    Part::copy(own, &mut booking, |part| part == Part::Seating);
    let unasked = || Box::new(asked.without_terms(&asked.pricing, invocation.context.now));
    let deposit = booking.deposit.get_or_insert_with(unasked);
    (deposit.change, deposit.missed_change) = (Some(PaidChange::of(request, asked.amount)), false);
    booking.pay_by = Some(invocation.context.now.plus_minutes(minutes));
    Some(booking)
}

/// Lets a booking lapse, or drops its change, if its time to pay is up.
pub struct LapseUnpaid;

impl Decide for LapseUnpaid {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        if booking.payment_deadline().is_none_or(|deadline| invocation.context.now < deadline) {
            return Ok(Change::default());
        }
        let write = match booking.deposit.as_mut().and_then(|deposit| deposit.change.take()) {
            Some(_) => invocation.update(Action::ChangeLapsed, record, booking),
            None => invocation.update(Action::Lapsed, record, booking.marked(Status::Lapsed)),
        };
        Ok(write.into())
    }
}
