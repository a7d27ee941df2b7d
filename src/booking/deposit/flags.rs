//! What about a deposit needs the host.

use base::time::Instant;

use crate::Booking;
use crate::model::deposit::DepositState;

/// A deposit is overdue this long after it was asked for, or at the sitting's start if that is sooner.
const MINUTES_TO_PAY: i64 = 24 * 60;

/// Whether a booking's deposit has, or may come to have, one of the [`flags`] without being written again.
pub fn is_open(booking: &Booking) -> bool {
    let Some(deposit) = &booking.deposit else { return false };
    let is_owed = match booking.deposit_state() {
        Some(DepositState::Due(_)) => true,
        Some(DepositState::Pending(_)) => deposit.underpaid,
        _ => false,
    };
    is_owed || has_spare_money(booking)
}

/// Whether the house has money of a booking that the host has to deal with, however long ago its sitting was.
pub fn has_spare_money(booking: &Booking) -> bool {
    matches!(booking.deposit_state(), Some(DepositState::ToRefund(_)))
        || booking.deposit.as_ref().is_some_and(|deposit| deposit.in_other_currencies().next().is_some())
}

/// What the host should see to, such as `£60.00 overdue`. Money that the house holds stays flagged for good.
pub fn flags(booking: &Booking, now: Instant) -> Vec<String> {
    let Some(deposit) = &booking.deposit else { return Vec::new() };
    let span = booking.sitting.span;
    let is_overdue = now >= span.start.min(deposit.asked.plus_minutes(MINUTES_TO_PAY));
    let own = match booking.deposit_state() {
        Some(DepositState::ToRefund(amount)) => Some((amount, "to refund")),
        _ if now >= span.end => None,
        Some(DepositState::Due(amount) | DepositState::Pending(amount)) if deposit.underpaid => Some((amount, "short")),
        Some(DepositState::Due(amount)) if is_overdue => Some((amount, "overdue")),
        _ => None,
    };
    let own = own.map(|(amount, word)| format!("{} {word}{}", deposit.pricing.show(amount), deposit.test_mark()));
    let foreign = deposit
        .in_other_currencies()
        .map(|payment| format!("{} paid in another currency", payment.show(payment.unsettled(), &deposit.pricing)));
    own.into_iter().chain(foreign).collect()
}
