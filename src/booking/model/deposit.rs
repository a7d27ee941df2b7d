//! A booking's deposit: what was asked of the party, and what has been paid.
//!
//! Only facts are stored. Whether it is due or to refund follows from them and the booking's status, so cancelling and
//! reinstating need no rule of their own.

use base::money::{Cents, Pricing};
use base::time::Instant;
use serde::{Deserialize, Serialize};

use super::payment::Payment;
use super::pending::{Debit, PaidChange, PaymentPage};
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
    /// Whether it is the price of the meal, and is worded so.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_price: bool,
    /// How long a guest's table is held for it. Without this, the booking is confirmed unpaid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pay_minutes: Option<u32>,
    /// A guest who cancels at least this long before the start is refunded. Otherwise the host decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refund_minutes: Option<u32>,
    /// What was refunded though the booking needed it, and is not asked for again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forgiven: Option<Cents>,
    /// Whether the book has a Stripe key, so that the guest pays from the booking's page.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub through_stripe: bool,
    /// Its page at Stripe, while one is open or being made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub page: Option<PaymentPage>,
    /// The payments that are slow to arrive, and have not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub debits: Vec<Debit>,
    /// The change that is made once it is paid for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<PaidChange>,
    /// Whether such a change was paid for when its seats had gone, and nothing has changed since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missed_change: bool,
    /// Stripe's code for why the latest refund failed, until the host has dealt with that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refund_failure: Option<String>,
}

impl Deposit {
    /// The deposit of a party that grows or shrinks, where a new party would be asked on these terms. A new party
    /// grows from none.
    ///
    /// One that was never asked for a deposit is asked only if it grows.
    pub(crate) fn resized(
        own: Option<&Self>,
        (from, to): (u32, u32),
        terms: Option<&restaurant::Deposit>,
        pricing: &Pricing,
        now: Instant,
    ) -> Option<Self> {
        match (own, terms) {
            (Some(own), _) if own.per_guest.0 > 0 => Some(own.clone().for_party(to, now)),
            (_, Some(terms)) if to > from && terms.for_party(to).0 > 0 => {
                Some(Self::on_terms(own, terms, pricing, now).for_party(to, now))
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
            is_price: false,
            pay_minutes: None,
            refund_minutes: None,
            forgiven: None,
            through_stripe: false,
            page: None,
            debits: Vec::new(),
            change: None,
            missed_change: false,
            refund_failure: None,
        }
    }

    /// One that asks for nothing, with the money of this one and all that is under way at Stripe.
    pub(crate) fn without_terms(&self, pricing: &Pricing, now: Instant) -> Self {
        let Self { payments, is_price, through_stripe, page, debits, refund_failure, .. } = self.clone();
        Self { payments, is_price, through_stripe, page, debits, refund_failure, ..Self::unasked(pricing, now) }
    }

    pub(crate) fn on_terms(own: Option<&Self>, terms: &restaurant::Deposit, pricing: &Pricing, now: Instant) -> Self {
        let &restaurant::Deposit { from_guests, per_guest, is_price, pay_minutes, refund_minutes, link: _ } = terms;
        let money = own.map_or_else(|| Self::unasked(pricing, now), |own| own.without_terms(pricing, now));
        Self { from_guests, per_guest, is_price, pay_minutes, refund_minutes, ..money }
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

    /// What the house has, and is not sending back.
    pub fn in_hand(&self) -> Cents {
        self.held().less(self.refunding())
    }

    /// What Stripe has been asked to send back, and has not yet.
    pub fn refunding(&self) -> Cents {
        self.total(Payment::refunding)
    }

    /// What Stripe could still send back.
    pub fn refundable(&self) -> Cents {
        self.total(Payment::refundable)
    }

    /// The last moment at which a guest who cancels a sitting with this start is refunded.
    pub fn refund_deadline(&self, start: Instant) -> Option<Instant> {
        Some(start.plus_minutes(-i64::from(self.refund_minutes?)))
    }

    /// Money that was kept, and that a booking in this status needs again, pays for it as any other does.
    pub(crate) fn release_kept(&mut self, status: Status) {
        let mut lacking = self.needed(status).less(self.total(Payment::unsettled));
        for payment in self.payments.iter_mut().filter(|payment| payment.is_in(&self.pricing)) {
            (payment.kept, lacking) = (payment.kept.less(lacking), lacking.less(payment.kept));
        }
    }

    /// What the guest should pay now, for a booking in this status or for its change.
    pub(crate) fn due(&self, status: Status) -> Option<Cents> {
        let cost = self.change.as_ref().map_or(self.needed(status), |change| change.amount);
        let is_asked = matches!(status, Status::Confirmed | Status::AwaitingPayment);
        Some(self.short_of(cost).less(self.under_way())).filter(|due| is_asked && due.0 > 0)
    }

    /// What is missing of a cost.
    pub(crate) fn short_of(&self, cost: Cents) -> Cents {
        if self.waived { Cents(0) } else { cost.less(self.in_hand()).less(self.forgiven.unwrap_or_default()) }
    }

    /// What a booking in this status lacks.
    pub(crate) fn owed(&self, status: Status) -> Cents {
        self.short_of(self.needed(status))
    }

    fn under_way(&self) -> Cents {
        self.debits.iter().filter(|debit| !debit.has_failed).map(|debit| debit.amount).sum()
    }

    /// The payments in another currency that the host has not dealt with.
    pub fn in_other_currencies(&self) -> impl Iterator<Item = &Payment> {
        self.payments.iter().filter(|payment| !payment.is_in(&self.pricing) && payment.unsettled().0 > 0)
    }

    /// Whether any of what the house has is only a test, or all that it ever had.
    pub fn counts_a_test(&self) -> bool {
        let has_only_tests = self.payments.iter().all(Payment::is_test);
        self.payments.iter().any(|payment| payment.is_test() && (has_only_tests || payment.held().0 > 0))
    }

    /// What the house has beyond what a booking in this status needs, and has not decided to keep.
    pub(crate) fn surplus(&self, status: Status) -> Cents {
        let needed = self.needed(status).max(self.change.as_ref().map_or(Cents(0), |change| change.amount));
        self.total(Payment::unsettled).less(needed)
    }

    fn needed(&self, status: Status) -> Cents {
        let is_no_booking = status.is_entry() || matches!(status, Status::Cancelled | Status::Declined);
        if self.returnable || is_no_booking { Cents(0) } else { self.amount }
    }

    /// One part of its payments, over those in the currency that it asked for.
    pub fn total(&self, part: impl Fn(&Payment) -> Cents) -> Cents {
        self.payments.iter().filter(|payment| payment.is_in(&self.pricing)).map(part).sum()
    }

    pub(crate) fn state(&self, status: Status) -> Option<DepositState> {
        let held = self.in_hand();
        let needed = self.needed(status);
        let surplus = self.surplus(status);
        let owed = self.owed(status);
        let refunding = self.refunding();
        let refunded = self.total(|payment| payment.refunded);
        let is_too_late = matches!(status, Status::Arrived | Status::Left | Status::NoShow);
        Some(match status {
            _ if surplus.0 > 0 => DepositState::ToRefund(surplus),
            _ if owed.0 > 0 && owed <= self.under_way() => DepositState::UnderWay(self.under_way()),
            Status::Confirmed | Status::AwaitingPayment if owed.0 > 0 => DepositState::Due(owed.less(self.under_way())),
            _ if owed.0 > 0 && !is_too_late => DepositState::Pending(owed),
            _ if held.0 > 0 && needed.0 > 0 => DepositState::Paid(held),
            _ if refunding.0 > 0 => DepositState::Refunding(refunding),
            _ if held.0 > 0 => DepositState::Kept(held),
            _ if refunded.0 > 0 && self.forgiven.is_some() => DepositState::Refunded(refunded),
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
    /// A bank debit is bringing it.
    UnderWay(Cents),
    /// The house has it.
    Paid(Cents),
    /// The host does not ask for it.
    Waived(Cents),
    /// The party came, or failed to, without paying.
    Unpaid(Cents),
    /// The house has more than the booking needs.
    ToRefund(Cents),
    /// Stripe has been asked to send it back.
    Refunding(Cents),
    /// It was given back.
    Refunded(Cents),
    /// The booking does not need it, and the house keeps it.
    Kept(Cents),
}
