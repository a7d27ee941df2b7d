//! Pay to confirm: a booking, or a change that costs more, waits for its money until a deadline.

use super::page::with_page;
use super::{PaidChange, Till};
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Part, Refusal, Request, Status};

/// How long a booking's table would be held for what it lacks, if it is to be paid before it is confirmed.
fn minutes_to_pay(booking: &Booking, till: Till) -> Option<i64> {
    let deposit = booking.deposit.as_ref().filter(|deposit| deposit.owed(Status::Confirmed).0 > 0)?;
    deposit.pay_minutes.filter(|_| till != Till::Absent).map(i64::from)
}

/// The next revision of `before`, without a change that waited for its payment if it has changed in another way.
pub(crate) fn without_outdated_change(mut booking: Booking, before: Option<&Booking>) -> Booking {
    let standing = |own: &Booking| (own.status, own.sitting.span.start, own.guests, own.area.clone());
    if before.map(standing) != Some(standing(&booking))
        && let Some(deposit) = &mut booking.deposit
    {
        (deposit.change, deposit.missed_change) = (None, false);
    }
    booking
}

/// The next revision of `before`, with the status, the deadline and the payment page that follow from what it owes.
/// Only a guest is made to wait: what the host confirms is confirmed.
pub(crate) fn with_payment(mut booking: Booking, before: Option<&Booking>, invocation: &Invocation<'_>) -> Booking {
    let now = invocation.context.now;
    let minutes = minutes_to_pay(&booking, invocation.till);
    let was = before.map(|before| before.status);
    let is_new_to_guest = invocation.by == Actor::Guest && was != Some(Status::Confirmed);
    booking.status = match booking.status {
        Status::Confirmed if minutes.is_some() && is_new_to_guest => Status::AwaitingPayment,
        Status::AwaitingPayment if minutes.is_none() => Status::Confirmed,
        status => status,
    };

    let was_waiting = was == Some(Status::AwaitingPayment);
    booking.pay_by = match booking.status {
        // A change gains no time.
        Status::AwaitingPayment => booking.pay_by.filter(|_| was_waiting).or(minutes.map(|own| now.plus_minutes(own))),
        Status::Confirmed if booking.paid_change().is_some() => booking.pay_by,
        // Undo may take a booking back to having lapsed.
        Status::Lapsed => booking.pay_by.or(minutes.filter(|_| booking.waitlist.is_none()).map(|_| now)),
        Status::Cancelled if was_waiting || was == Some(Status::Cancelled) => booking.pay_by,
        _ => None,
    };
    with_page(booking, before, invocation)
}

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
