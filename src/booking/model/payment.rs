//! Money that has come in.

use base::money::{Cents, Pricing};
use base::time::Instant;
use serde::{Deserialize, Serialize};

use super::refund::{Dispute, DisputeState, PaymentNews, Refund, RefundState};

/// One payment. It says nothing of a card or a payer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Payment {
    /// The provider's name for it. Empty for one that the host noted by hand.
    pub id: String,
    /// The code of its currency, in capitals.
    pub currency: String,
    /// What was paid.
    pub amount: Cents,
    /// How much of that has been given back.
    pub refunded: Cents,
    /// How much of it the house keeps, even where the booking does not need it.
    pub kept: Cents,
    /// Whether it was made in the provider's test mode, so that no money came.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub test_mode: bool,
    /// When the book learnt of it, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub received: Option<Instant>,
    /// The id of Stripe's PaymentIntent, by which it can be refunded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub intent: Option<String>,
    /// Its refunds through Stripe, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refunds: Vec<Refund>,
    /// The most that Stripe has said is refunded in all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refunded_at_stripe: Option<Cents>,
    /// Its dispute.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dispute: Option<Dispute>,
}

impl Payment {
    /// A payment as it arrives.
    pub fn new(id: &str, currency: &str, amount: Cents) -> Self {
        Self {
            id: id.into(),
            currency: currency.to_ascii_uppercase(),
            amount,
            refunded: Cents(0),
            kept: Cents(0),
            test_mode: false,
            received: None,
            intent: None,
            refunds: Vec::new(),
            refunded_at_stripe: None,
            dispute: None,
        }
    }

    /// Whether no money came. One that an earlier release stored is known by the name that Stripe gave it.
    pub fn is_test(&self) -> bool {
        self.test_mode || self.id.starts_with("cs_test_")
    }

    /// How its amounts are written: as the house writes its own, if the currency is the same.
    pub fn pricing(&self, house: &Pricing) -> Pricing {
        if self.is_in(house) {
            return house.clone();
        }
        // Its usual sign might be the house's too.
        Pricing { symbol: format!("{} ", self.currency), ..Pricing::in_currency(self.currency.clone()) }
    }

    /// Whether it is in the currency of a pricing.
    pub fn is_in(&self, pricing: &Pricing) -> bool {
        self.currency.eq_ignore_ascii_case(&pricing.currency)
    }

    /// Whether the host marked it, and no provider told of it.
    pub fn is_by_hand(&self) -> bool {
        self.id.is_empty()
    }

    /// What the house still has of it.
    pub(crate) fn held(&self) -> Cents {
        self.amount.less(self.refunded)
    }

    /// What the house has of it, and has decided neither to keep nor to send back.
    pub fn unsettled(&self) -> Cents {
        self.held().less(self.kept).less(self.refunding())
    }

    /// What Stripe has been asked to send back, and has not yet.
    pub fn refunding(&self) -> Cents {
        self.refunds_that(RefundState::Asked).min(self.held())
    }

    /// What Stripe could still send back. It refunds nothing while a payment is disputed.
    pub fn refundable(&self) -> Cents {
        if self.intent.is_none() || self.is_disputed() { Cents(0) } else { self.held().less(self.refunding()) }
    }

    /// Whether a dispute over it is open.
    pub fn is_disputed(&self) -> bool {
        self.dispute.is_some_and(|dispute| dispute.state == DisputeState::Open)
    }

    /// Asks Stripe to send back as much of an amount as it can, and returns that.
    pub(crate) fn ask_refund(&mut self, most: Cents, now: Instant) -> Cents {
        let amount = most.min(self.refundable());
        if amount.0 > 0 {
            let number = Some(self.refunds.len() as u32);
            self.refunds.push(Refund { number, id: None, amount, state: RefundState::Asked, since: now });
            self.kept = self.kept.min(self.held().less(self.refunding()));
        }
        amount
    }

    /// Takes in what Stripe says. The host may have noted the same refund by hand, which is then not counted twice.
    pub(crate) fn hear(&mut self, news: &PaymentNews, now: Instant) {
        let before = self.returned_by_stripe();
        match news {
            PaymentNews::Refund { number, id, amount, failure } => {
                let state = if failure.is_some() { RefundState::Failed } else { RefundState::Made };
                let is_it =
                    |own: &&mut Refund| (id.is_some() && own.id == *id) || (number.is_some() && own.number == *number);
                match self.refunds.iter_mut().find(is_it) {
                    Some(own) => (own.id, own.state) = (id.clone().or(own.id.take()), own.state.max(state)),
                    None => {
                        self.refunds.push(Refund {
                            number: *number,
                            id: id.clone(),
                            amount: *amount,
                            state,
                            since: now,
                        });
                    }
                }
            }
            PaymentNews::RefundedInAll(total) => self.refunded_at_stripe = self.refunded_at_stripe.max(Some(*total)),
            PaymentNews::Dispute(dispute) if self.dispute.is_none_or(|own| own.state < dispute.state) => {
                self.dispute = Some(*dispute);
            }
            PaymentNews::Dispute(_) => {}
        }
        let after = self.returned_by_stripe();
        self.refunded = self.refunded.less(before.less(after)).max(after);
        self.kept = self.kept.min(self.held().less(self.refunding()));
    }

    /// Stripe's total may still hold a refund that has failed since, and its single refunds may not all be known.
    fn returned_by_stripe(&self) -> Cents {
        let undelivered = self.refunds.iter().filter(|own| own.state == RefundState::Failed && own.id.is_some());
        let in_all = self.refunded_at_stripe.unwrap_or_default().less(undelivered.map(|own| own.amount).sum());
        let lost = self.dispute.filter(|dispute| dispute.state == DisputeState::Lost).map(|dispute| dispute.amount);
        let refunded = in_all.max(self.refunds_that(RefundState::Made));
        [refunded].into_iter().chain(lost).sum::<Cents>().min(self.amount)
    }

    fn refunds_that(&self, state: RefundState) -> Cents {
        self.refunds.iter().filter(|refund| refund.state == state).map(|refund| refund.amount).sum()
    }
}

/// A payment that is on no booking, and waits for the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct StrayPayment {
    /// The payment.
    pub payment: Payment,
    /// What it gave as its booking's reference, which may be empty.
    pub named: String,
    /// When the book heard of it.
    pub received: Instant,
    /// Whether it is a test, now that real payments come. No booking takes it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_worthless: bool,
}
