//! What about a deposit needs the host.

use base::money::Cents;
use base::time::Instant;

use crate::Booking;
use crate::model::deposit::{Deposit, DepositState};
use crate::model::payment::Payment;

/// A deposit is overdue this long after it was asked for, or at the sitting's start if that is sooner.
const MINUTES_TO_PAY: i64 = 24 * 60;

/// Something about a deposit that the host should see to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flag<'a> {
    /// The house has this much to give back.
    ToRefund(Cents),
    /// The latest payment left this much unpaid.
    Short(Cents),
    /// This much should have been paid by now.
    Overdue(Cents),
    /// A payment is not in the deposit's currency.
    OtherCurrency(&'a Payment),
    /// The payer's bank has called a payment into question.
    Disputed(&'a Payment),
    /// Stripe could not make a refund, and gave this code.
    RefundFailed(&'a str),
}

/// Whether a booking's deposit has, or may come to have, one of the [`flags`] without being written again.
pub fn is_open(booking: &Booking) -> bool {
    let Some(deposit) = &booking.deposit else { return false };
    let is_owed = match booking.deposit_state() {
        Some(DepositState::Due(_)) => booking.payment_deadline().is_none() || deposit.underpaid,
        Some(DepositState::Pending(_)) => deposit.underpaid,
        _ => false,
    };
    is_owed || has_spare_money(booking)
}

/// Whether the house has money of a booking that the host has to deal with, however long ago its sitting was.
pub fn has_spare_money(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::ToRefund(_)))
        || booking.deposit.as_ref().is_some_and(|deposit| at_stripe(deposit).next().is_some())
}

/// The flags that no clock ends.
fn at_stripe(deposit: &Deposit) -> impl Iterator<Item = Flag<'_>> {
    let disputed = deposit.payments.iter().filter(|payment| payment.is_disputed()).map(Flag::Disputed);
    let failed = deposit.refund_failure.as_deref().map(Flag::RefundFailed);
    deposit.in_other_currencies().map(Flag::OtherCurrency).chain(disputed).chain(failed)
}

/// What the host should see to. Money that the house holds stays flagged for good.
pub fn flags(booking: &Booking, now: Instant) -> Vec<Flag<'_>> {
    let Some(deposit) = &booking.deposit else { return Vec::new() };
    let span = booking.sitting.span;
    let is_overdue =
        booking.payment_deadline().is_none() && now >= span.start.min(deposit.asked.plus_minutes(MINUTES_TO_PAY));
    let own = match booking.deposit_state() {
        Some(DepositState::ToRefund(amount)) => Some(Flag::ToRefund(amount)),
        _ if now >= span.end => None,
        Some(DepositState::Due(amount) | DepositState::Pending(amount)) if deposit.underpaid => {
            Some(Flag::Short(amount))
        }
        Some(DepositState::Due(amount)) if is_overdue => Some(Flag::Overdue(amount)),
        _ => None,
    };
    own.into_iter().chain(at_stripe(deposit)).collect()
}
