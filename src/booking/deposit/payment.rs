//! The commands that put a payment on a booking, and take tests off it.

use base::money::Pricing;
use base::time::Instant;
use restaurant::Sitting;

use super::{Deposit, Till};
use crate::model::payment::Payment;
use crate::online::admission::{admit, readmit};
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Refusal, Status, Write};

/// Puts a provider's payment on a booking, once, and gives the booking what it has paid for if there is still room.
/// It is never refused: what is not needed goes back through Stripe, or else is flagged.
pub struct Pay {
    /// The payment.
    pub payment: Payment,
    /// The house, or whoever found the booking that a stray payment was meant for.
    pub by: Actor,
}

impl Decide for Pay {
    fn actor(&self) -> Actor {
        self.by.clone()
    }

    fn destinations(&self, id: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        paid_for_sitting(id, book, context).into_iter().collect()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let Context { venue, now, .. } = invocation.context;
        let mut paid = record.booking.clone();
        let payment = Payment { received: self.payment.received.or(Some(now)), ..self.payment.clone() };
        if !add_payment(&mut paid, &payment, &venue.restaurant.pricing, now) {
            return Ok(Change::default());
        }
        let (booking, moves) = bought(paid, book, invocation);
        let mut booking = invocation.completed(booking, Some(&record.booking));
        if let Some(deposit) =
            booking.deposit.as_mut().filter(|_| invocation.till == Till::Stripe && self.by == Actor::House)
        {
            let surplus = deposit.surplus(booking.status);
            let own = deposit.payments.last_mut().filter(|own| own.is_in(&deposit.pricing));
            own.into_iter().for_each(|own| _ = own.ask_refund(surplus, now));
        }
        Ok(Change::with_moves(invocation.update(Action::Paid, record, booking), moves))
    }
}

/// Where a booking would go if its change were paid for.
pub(crate) fn paid_for_sitting(id: &BookingId, book: &DayBook, context: Context<'_>) -> Option<Sitting> {
    let own = book.booking(id)?;
    own.paid_change()?.request(own).sitting(&context.situation(&[], Some(own))).ok()
}

/// The booking with what its money now covers: its change, or the table that it lost by being late.
pub(super) fn bought(mut paid: Booking, book: &DayBook, invocation: &Invocation<'_>) -> (Booking, Vec<Write>) {
    let is_unpaid = paid.is_unpaid();
    let Some(deposit) = &mut paid.deposit else { return (paid, Vec::new()) };
    let is_covered = deposit.change.as_ref().is_some_and(|change| deposit.short_of(change.amount).0 == 0);
    // A change that is made takes this off again.
    deposit.missed_change |= is_covered;
    let seated = match deposit.change.take_if(|_| is_covered) {
        Some(change) => admit(&change.request(&paid), &paid.id, book, invocation)
            .map(|(changed, moves)| (Booking { deposit: paid.deposit.clone(), ..changed }, moves))
            .ok(),
        None if is_unpaid && deposit.owed(Status::Confirmed).0 == 0 => readmit(&paid, book, invocation).ok(),
        None => None,
    };
    seated.unwrap_or((paid, Vec::new()))
}

/// Takes off a booking the payments that were only tests, so that its deposit is due again.
pub struct DropTestPayments;

impl Decide for DropTestPayments {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        if let Some(deposit) = &mut booking.deposit {
            deposit.payments.retain(|payment| !payment.is_test());
            deposit.underpaid &= deposit.held().0 > 0;
        }
        Ok(invocation.update(Action::TestsDropped, record, booking).into())
    }
}

/// Gives a booking the provider's payments that another version of it has, and says whether it lacked any.
pub(crate) fn keep_payments_of(booking: &mut Booking, other: &Booking) -> bool {
    let Some(theirs) = &other.deposit else { return false };
    let before = booking.deposit.clone();
    for payment in theirs.payments.iter().filter(|payment| !payment.is_by_hand() && !payment.is_test()) {
        add_payment(booking, payment, &theirs.pricing, theirs.asked);
        let own =
            booking.deposit.iter_mut().flat_map(|deposit| &mut deposit.payments).filter(|own| own.id == payment.id);
        // Money that has gone back through Stripe must not be offered for refunding again.
        own.filter(|own| own.refunds.len() < payment.refunds.len()).for_each(|own| own.clone_from(payment));
    }
    booking.deposit != before
}

/// Says whether it was new to the booking.
fn add_payment(booking: &mut Booking, payment: &Payment, pricing: &Pricing, now: Instant) -> bool {
    let deposit = booking.deposit.get_or_insert_with(|| Box::new(Deposit::unasked(pricing, now)));
    let is_new = deposit.payments.iter().all(|known| known.id != payment.id);
    if is_new {
        deposit.payments.push(payment.clone());
        deposit.debits.retain(|debit| debit.id != payment.id);
        deposit.page.take_if(|page| page.session.as_ref() == Some(&payment.id));
        deposit.underpaid = payment.is_in(&deposit.pricing) && deposit.held() < deposit.amount;
    }
    is_new
}
