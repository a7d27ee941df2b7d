//! What deposit a party is asked for.

use base::time::Instant;
use restaurant::Restaurant;

use crate::model::deposit::Deposit;
use crate::write::context::Context;
use crate::{Booking, Source, Status};

/// What a party of this size would be asked for, if anything. `changing` is its booking, if it has one.
pub fn asked_of(guests: u32, changing: Option<&Booking>, restaurant: &Restaurant, now: Instant) -> Option<Deposit> {
    let own = changing.and_then(|own| own.deposit.as_deref());
    let deposit = Deposit::resized(own, changing.map_or(0, |own| own.guests), guests, restaurant, now);
    deposit.filter(|deposit| deposit.amount.0 > 0 && !deposit.waived && !deposit.returnable)
}

impl Source {
    /// A party that is at the door already has nothing to vouch for.
    pub fn takes_deposits(self) -> bool {
        !matches!(self, Self::WalkIn | Self::Block)
    }
}

/// The next revision of `before`, with the deposit that follows from what has changed. An entry of the waitlist
/// is asked for one only when it becomes a booking.
pub(crate) fn with_deposit(mut booking: Booking, before: Option<&Booking>, context: Context<'_>) -> Booking {
    if booking.status.is_entry() {
        booking.deposit.take_if(|deposit| deposit.payments.is_empty());
    }
    let was_entry = before.is_some_and(|before| before.status.is_entry());
    let is_at_the_door = was_entry && booking.status == Status::Arrived;
    if !booking.source.takes_deposits() || booking.status.is_entry() || is_at_the_door {
        return booking;
    }
    let Context { venue, now, .. } = context;
    let from = before.filter(|_| !was_entry).map_or(0, |before| before.guests);
    let mut deposit = Deposit::resized(booking.deposit.as_deref(), from, booking.guests, &venue.restaurant, now);
    let was_unanswered = before.is_some_and(|before| matches!(before.status, Status::Requested | Status::Declined));
    if let Some(deposit) = deposit.as_mut().filter(|_| was_unanswered && booking.status == Status::Confirmed) {
        deposit.asked = now;
    }
    booking.deposit = deposit.map(Box::new);
    booking
}
