//! The commands that put a payment on a booking, and take tests off it.

use base::money::Pricing;
use base::time::Instant;

use super::Deposit;
use crate::model::payment::Payment;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Refusal};

/// Puts a provider's payment on a booking, once. It is never refused: what does not fit is flagged.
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

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        let mut booking = record.booking.clone();
        add_payment(&mut booking, &self.payment, &invocation.context.venue.restaurant.pricing, invocation.context.now);
        Ok(invocation.update(Action::Paid, record, booking).into())
    }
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
    }
    booking.deposit != before
}

fn add_payment(booking: &mut Booking, payment: &Payment, pricing: &Pricing, now: Instant) {
    let deposit = booking.deposit.get_or_insert_with(|| Box::new(Deposit::unasked(pricing, now)));
    if deposit.payments.iter().all(|known| known.id != payment.id) {
        deposit.payments.push(payment.clone());
        deposit.underpaid = payment.is_in(&deposit.pricing) && deposit.held() < deposit.amount;
    }
}
