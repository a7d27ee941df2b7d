//! A booking's deposit: what was asked of the party, and what has been paid.
//!
//! Only facts are stored. Whether it is due or to refund follows from them and the booking's status, so cancelling and
//! reinstating need no rule of their own.

mod link;
mod marking;
mod payment;
mod state;

pub use marking::{DepositMark, MarkDeposit};
pub use payment::{DropTestPayments, Pay, Payment, StrayPayment};
pub use state::DepositState;

use base::money::{Cents, Pricing};
use base::time::Instant;
use restaurant::Restaurant;
use serde::{Deserialize, Serialize};

use crate::{Booking, Context, Source, Status};

/// A booking's deposit. It keeps the terms on which it was first asked for, whatever the owner edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deposit {
    /// The currency that it is asked in.
    pub pricing: Pricing,
    /// The smallest party that pays.
    pub from_guests: u32,
    /// The amount for each guest. Zero if money came that was never asked for.
    pub per_guest: Cents,
    /// What that comes to for this party.
    pub amount: Cents,
    /// When it was asked for, or last rose.
    pub asked: Instant,
    /// Whether the host asks for no more than has been paid.
    pub waived: bool,
    /// Whether the host means to give all of it back, though the booking may stand.
    pub returnable: bool,
    /// Whether the latest payment left some of it unpaid.
    pub underpaid: bool,
    /// Oldest first.
    pub payments: Vec<Payment>,
}

impl Deposit {
    /// The deposit of a party that grows or shrinks. A new party grows from none.
    ///
    /// One that was never asked for a deposit is asked only if it grows.
    pub(crate) fn resized(
        own: Option<&Self>,
        from: u32,
        to: u32,
        restaurant: &Restaurant,
        now: Instant,
    ) -> Option<Self> {
        match own {
            Some(own) if own.per_guest.0 > 0 => Some(own.clone().for_party(to, now)),
            _ if to > from && restaurant.terms.deposit_due(to).is_some_and(|due| due.0 > 0) => {
                Some(Self::on_todays_terms(own, restaurant, now)?.for_party(to, now))
            }
            _ => own.cloned(),
        }
    }

    /// What a party of this size would be asked for, if anything. `changing` is its booking, if it has one.
    pub fn asked_of(guests: u32, changing: Option<&Booking>, restaurant: &Restaurant, now: Instant) -> Option<Self> {
        let own = changing.and_then(|own| own.deposit.as_deref());
        let deposit = Self::resized(own, changing.map_or(0, |own| own.guests), guests, restaurant, now);
        deposit.filter(|deposit| deposit.amount.0 > 0 && !deposit.waived && !deposit.returnable)
    }

    /// Money that was paid ahead under another book, and is all that is asked.
    pub fn prepaid(amount: Cents, pricing: &Pricing, asked: Instant) -> Self {
        Self { amount, payments: vec![Payment::new("", &pricing.currency, amount)], ..Self::unasked(pricing, asked) }
    }

    /// One that asks for nothing.
    fn unasked(pricing: &Pricing, now: Instant) -> Self {
        Self {
            pricing: pricing.clone(),
            from_guests: 1,
            per_guest: Cents(0),
            amount: Cents(0),
            asked: now,
            waived: false,
            returnable: false,
            underpaid: false,
            payments: Vec::new(),
        }
    }

    fn on_todays_terms(own: Option<&Self>, restaurant: &Restaurant, now: Instant) -> Option<Self> {
        let terms = restaurant.terms.deposit.as_ref()?;
        Some(Self {
            from_guests: terms.from_guests,
            per_guest: terms.per_guest,
            payments: own.map(|own| own.payments.clone()).unwrap_or_default(),
            ..Self::unasked(&restaurant.pricing, now)
        })
    }

    fn for_party(self, guests: u32, now: Instant) -> Self {
        let amount = self.per_guest.times(if guests < self.from_guests { 0 } else { guests });
        let asked = if amount > self.amount { now } else { self.asked };
        Self { amount, asked, ..self }
    }
}

impl Source {
    /// A party that is at the door already has nothing to vouch for.
    pub fn takes_deposits(self) -> bool {
        !matches!(self, Self::WalkIn | Self::Block)
    }
}

impl Booking {
    /// The next revision of `before`, with the deposit that follows from what has changed. An entry of the waitlist
    /// is asked for one only when it becomes a booking.
    pub(crate) fn with_deposit(mut self, before: Option<&Self>, context: Context<'_>) -> Self {
        if self.status.is_entry() {
            self.deposit.take_if(|deposit| deposit.payments.is_empty());
        }
        let was_entry = before.is_some_and(|before| before.status.is_entry());
        let is_at_the_door = was_entry && self.status == Status::Arrived;
        if !self.source.takes_deposits() || self.status.is_entry() || is_at_the_door {
            return self;
        }
        let Context { venue, now, .. } = context;
        let from = before.filter(|_| !was_entry).map_or(0, |before| before.guests);
        let mut deposit = Deposit::resized(self.deposit.as_deref(), from, self.guests, &venue.restaurant, now);
        let was_unanswered = before.is_some_and(|before| matches!(before.status, Status::Requested | Status::Declined));
        if let Some(deposit) = deposit.as_mut().filter(|_| was_unanswered && self.status == Status::Confirmed) {
            deposit.asked = now;
        }
        self.deposit = deposit.map(Box::new);
        self
    }
}
