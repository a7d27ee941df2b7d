//! What follows for a booking's money from any change to it: a refund, a wait for payment, a page at which to pay.

use super::link::payment_link;
use super::{Deposit, PaymentPage, Till};
use crate::write::context::Context;
use crate::{Actor, Booking, Record, Source, Status};

/// A guest is not at the page when their request is accepted, so they have longer to pay.
const MINUTES_ONCE_ACCEPTED: i64 = 24 * 60;

/// Who makes the change, how the book takes money, and when and where.
type Circumstances<'a> = (&'a Actor, Till, Context<'a>);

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

/// The next revision of `before`, with what its guest's own change or cancellation frees on its way back, if that is
/// within the terms.
pub(crate) fn with_refund_by_terms(
    mut booking: Booking,
    before: Option<&Booking>,
    (by, till, context): Circumstances<'_>,
) -> Booking {
    let Some(before) = before.filter(|_| *by == Actor::Guest) else { return booking };
    let Some((earlier, deposit)) = before.deposit.as_ref().zip(booking.deposit.as_mut()) else { return booking };
    let (now, start) = (context.now, before.sitting.span.start);
    if earlier.refund_deadline(start).is_none_or(|deadline| deadline < now) {
        deposit.carry_deadline(before, booking.sitting.span.start, now);
        return booking;
    }
    let undecided = earlier.surplus(before.status);
    let freed = |deposit: &Deposit| deposit.surplus(booking.status).less(undecided);
    if till == Till::Stripe && freed(deposit).0 > 0 {
        deposit.ask_refunds(freed(deposit), now);
    }
    // What Stripe cannot send back is promised all the same, and flagged for the host.
    deposit.returnable |= booking.status == Status::Cancelled && freed(deposit).0 > 0;
    booking
}

/// The next revision of `before`, with the status, the deadline and the payment page that follow from what it owes.
/// Only a guest is made to wait, when they book or their request is accepted. What the host books is confirmed.
pub(crate) fn with_payment(
    mut booking: Booking,
    before: Option<&Booking>,
    (by, till, context): Circumstances<'_>,
) -> Booking {
    let now = context.now;
    let minutes = minutes_to_pay(&booking, till);
    let was = before.map(|before| before.status);
    let is_new_to_guest = *by == Actor::Guest && was != Some(Status::Confirmed);
    // With no address, the guest could not be asked to pay.
    let is_accepted = *by != Actor::Guest
        && matches!(was, Some(Status::Requested | Status::Declined))
        && booking.source == Source::Online
        && !booking.contact.email.is_empty();
    booking.status = match booking.status {
        Status::Confirmed if minutes.is_some() && (is_new_to_guest || is_accepted) => Status::AwaitingPayment,
        Status::AwaitingPayment if minutes.is_none() => Status::Confirmed,
        status => status,
    };

    let was_waiting = was == Some(Status::AwaitingPayment);
    let deadline = |minutes| match is_accepted {
        true => now.plus_minutes(MINUTES_ONCE_ACCEPTED).min(booking.sitting.span.start).max(now.plus_minutes(minutes)),
        false => now.plus_minutes(minutes),
    };
    booking.pay_by = match booking.status {
        // A change gains no time.
        Status::AwaitingPayment => booking.pay_by.filter(|_| was_waiting).or(minutes.map(deadline)),
        Status::Confirmed if booking.paid_change().is_some() => booking.pay_by,
        // Undo may take a booking back to having lapsed.
        Status::Lapsed => booking.pay_by.or(minutes.filter(|_| booking.waitlist.is_none()).map(|_| now)),
        Status::Cancelled if was_waiting || was == Some(Status::Cancelled) => booking.pay_by,
        _ => None,
    };
    with_page(booking, before, (by, till, context))
}

/// A booking that the host takes back to waiting for its money has at least the time that its guest was last told.
pub(crate) fn with_earlier_deadline(mut booking: Booking, before: &Record, by: &Actor) -> Booking {
    let waits = |booking: &&Booking| booking.status == Status::AwaitingPayment;
    if waits(&&booking) && !waits(&&before.booking) && *by != Actor::Guest {
        let earlier = before.history.iter().map(|event| &event.booking).rfind(waits);
        booking.pay_by = booking.pay_by.max(earlier.and_then(|earlier| earlier.pay_by));
    }
    booking
}

/// The next revision of `before`, with the page and the address that fit what is due.
fn with_page(mut booking: Booking, before: Option<&Booking>, (by, till, context): Circumstances<'_>) -> Booking {
    let (due, is_awaited) = (booking.due(), booking.payment_deadline().is_some());
    let is_altered = before.is_none_or(|before| (&before.deposit, before.status) != (&booking.deposit, booking.status));
    let Some(deposit) = &mut booking.deposit else { return booking };
    if is_altered {
        deposit.through_stripe = till == Till::Stripe;
    }
    deposit.page.take_if(|page| Some(page.amount) != due);
    if deposit.page.is_none() {
        let goes_to_pay = deposit.through_stripe && is_awaited && *by == Actor::Guest;
        deposit.page = due.filter(|_| goes_to_pay).map(|amount| PaymentPage {
            number: before.map_or(0, |before| before.revision.saturating_add(1)),
            amount,
            asked: context.now,
            session: None,
        });
        booking.payment_url = payment_link(&booking, &context.venue.restaurant).filter(|_| is_awaited);
    }
    booking
}

/// How long a booking's table would be held for what it lacks, if it is to be paid before it is confirmed.
pub(super) fn minutes_to_pay(booking: &Booking, till: Till) -> Option<i64> {
    let deposit = booking.deposit.as_ref().filter(|deposit| deposit.owed(Status::Confirmed).0 > 0)?;
    deposit.pay_minutes.filter(|_| till != Till::Absent).map(i64::from)
}
