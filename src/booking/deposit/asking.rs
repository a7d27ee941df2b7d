//! What deposit a party is asked for.

use base::time::Instant;
use restaurant::Restaurant;

use crate::model::deposit::Deposit;
use crate::write::context::Context;
use crate::{Actor, Booking, Source, Status};

/// What a party of this size would be asked for at a place that has these terms, if anything. `changing` is its
/// booking, if it has one.
pub fn asked_of(
    guests: u32,
    terms: Option<&restaurant::Deposit>,
    changing: Option<&Booking>,
    restaurant: &Restaurant,
    now: Instant,
) -> Option<Deposit> {
    let own = changing.and_then(|own| own.deposit.as_deref());
    let from = changing.filter(|own| own.todays_deposit(restaurant) == terms).map(|own| own.guests);
    let deposit = asked(own, from, guests, terms, restaurant, now);
    deposit.filter(|deposit| deposit.amount.0 > 0 && !deposit.waived && !deposit.returnable)
}

/// `from` is the size that the party had, if it stays on the terms that it had.
fn asked(
    own: Option<&Deposit>,
    from: Option<u32>,
    guests: u32,
    terms: Option<&restaurant::Deposit>,
    Restaurant { pricing, .. }: &Restaurant,
    now: Instant,
) -> Option<Deposit> {
    let afresh = own.filter(|_| from.is_none()).map(|own| own.without_terms(pricing, now));
    Deposit::resized(afresh.as_ref().or(own), (from.unwrap_or(0), guests), terms, pricing, now)
}

impl Source {
    /// A party that is at the door already has nothing to vouch for.
    pub fn takes_deposits(self) -> bool {
        !matches!(self, Self::WalkIn | Self::Block)
    }
}

/// The next revision of `before`, with the deposit that follows from what has changed. An entry of the waitlist
/// is asked for one only when it becomes a booking.
///
/// A party that moves to a place with other terms is asked on those, unless the host only gives it another table.
pub(crate) fn with_deposit(
    mut booking: Booking,
    before: Option<&Booking>,
    by: &Actor,
    context: Context<'_>,
) -> Booking {
    if booking.entry().is_some() {
        booking.deposit.take_if(|deposit| deposit.payments.is_empty());
    }
    let was_entry = before.is_some_and(|before| before.entry().is_some());
    let is_at_the_door = was_entry && booking.status == Status::Arrived;
    if !booking.source.takes_deposits() || booking.status.is_entry() || is_at_the_door {
        return booking;
    }
    let (restaurant, now) = (&context.venue.restaurant, context.now);
    let terms = booking.todays_deposit(restaurant);
    let keeps_terms = |before: &Booking| {
        let is_only_reseated = before.sitting.span.start == booking.sitting.span.start && before.event == booking.event;
        before.todays_deposit(restaurant) == terms || (is_only_reseated && matches!(by, Actor::Staff(_)))
    };
    let from = before.filter(|_| !was_entry).map_or(Some(0), |before| keeps_terms(before).then_some(before.guests));
    let mut deposit = asked(booking.deposit.as_deref(), from, booking.guests, terms, restaurant, now);
    deposit.iter_mut().for_each(|deposit| deposit.release_kept(booking.status));
    let was_unanswered = before.is_some_and(|before| matches!(before.status, Status::Requested | Status::Declined));
    if let Some(deposit) = deposit.as_mut().filter(|_| was_unanswered && booking.status == Status::Confirmed) {
        deposit.asked = now;
    }
    booking.deposit = deposit.map(Box::new);
    booking
}
