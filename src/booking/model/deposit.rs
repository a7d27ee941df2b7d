//! A booking's deposit: what was asked of the party, and what has been paid.
//!
//! Only facts are stored. Whether it is due or to refund follows from them and the booking's status, so cancelling and
//! reinstating need no rule of their own.

use base::money::{Cents, Pricing};
use base::time::Instant;
use restaurant::Restaurant;
use serde::{Deserialize, Serialize};

use super::payment::Payment;
use crate::Status;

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

    /// Money that was paid ahead under another book, and is all that is asked.
    pub fn prepaid(amount: Cents, pricing: &Pricing, asked: Instant) -> Self {
        Self { amount, payments: vec![Payment::new("", &pricing.currency, amount)], ..Self::unasked(pricing, asked) }
    }

    /// One that asks for nothing.
    pub(crate) fn unasked(pricing: &Pricing, now: Instant) -> Self {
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

    pub(crate) fn on_todays_terms(own: Option<&Self>, restaurant: &Restaurant, now: Instant) -> Option<Self> {
        let terms = restaurant.terms.deposit.as_ref()?;
        Some(Self {
            from_guests: terms.from_guests,
            per_guest: terms.per_guest,
            payments: own.map(|own| own.payments.clone()).unwrap_or_default(),
            ..Self::unasked(&restaurant.pricing, now)
        })
    }

    pub(crate) fn for_party(self, guests: u32, now: Instant) -> Self {
        let amount = self.per_guest.times(if guests < self.from_guests { 0 } else { guests });
        let asked = if amount > self.amount { now } else { self.asked };
        Self { amount, asked, ..self }
    }

    /// What the house has, in the currency that it asked for.
    pub fn held(&self) -> Cents {
        self.total(Payment::held)
    }

    /// The payments in another currency that the host has not dealt with.
    pub fn in_other_currencies(&self) -> impl Iterator<Item = &Payment> {
        self.payments.iter().filter(|payment| !payment.is_in(&self.pricing) && payment.unsettled().0 > 0)
    }

    /// Whether any of what the house has is only a test.
    pub fn counts_a_test(&self) -> bool {
        self.payments.iter().any(|payment| payment.is_test() && payment.held().0 > 0)
    }

    /// What the house has beyond what a booking in this status needs, and has not decided to keep.
    pub(crate) fn surplus(&self, status: Status) -> Cents {
        self.total(Payment::unsettled).less(self.needed(status))
    }

    fn needed(&self, status: Status) -> Cents {
        let is_no_booking = status.is_entry() || matches!(status, Status::Cancelled | Status::Declined);
        if self.returnable || is_no_booking { Cents(0) } else { self.amount }
    }

    fn total(&self, part: impl Fn(&Payment) -> Cents) -> Cents {
        self.payments.iter().filter(|payment| payment.is_in(&self.pricing)).map(part).sum()
    }

    pub(crate) fn state(&self, status: Status) -> Option<DepositState> {
        let held = self.held();
        let needed = self.needed(status);
        let surplus = self.surplus(status);
        let owed = if self.waived { Cents(0) } else { needed.less(held) };
        let refunded = self.total(|payment| payment.refunded);
        let is_too_late = matches!(status, Status::Arrived | Status::Left | Status::NoShow);
        Some(match status {
            _ if surplus.0 > 0 => DepositState::ToRefund(surplus),
            Status::Confirmed if owed.0 > 0 => DepositState::Due(owed),
            _ if owed.0 > 0 && !is_too_late => DepositState::Pending(owed),
            _ if held.0 > 0 && needed.0 > 0 => DepositState::Paid(held),
            _ if held.0 > 0 => DepositState::Kept(held),
            _ if owed.0 > 0 => DepositState::Unpaid(owed),
            _ if needed.0 > 0 => DepositState::Waived(needed),
            _ if refunded.0 > 0 => DepositState::Refunded(refunded),
            _ => return None,
        })
    }
}

/// How a deposit stands, with the amount that this is true of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepositState {
    /// It will be due if the booking is confirmed.
    Pending(Cents),
    /// The guest should pay it.
    Due(Cents),
    /// The house has it.
    Paid(Cents),
    /// The host does not ask for it.
    Waived(Cents),
    /// The party came, or failed to, without paying.
    Unpaid(Cents),
    /// The house has more than the booking needs.
    ToRefund(Cents),
    /// It was given back.
    Refunded(Cents),
    /// The booking does not need it, and the house keeps it.
    Kept(Cents),
}
