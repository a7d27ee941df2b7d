//! Money that has come in, and the command that puts it on a booking.

use base::money::{Cents, Pricing};
use base::time::Instant;
use serde::{Deserialize, Serialize};

use super::Deposit;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Invocation, Refusal};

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
        }
    }

    /// Whether no money came. One that an earlier release stored is known by the name that Stripe gave it.
    pub fn is_test(&self) -> bool {
        self.test_mode || self.id.starts_with("cs_test_")
    }

    /// An amount in its currency, written as the house writes its own if that is the same. A test says so.
    pub fn show(&self, amount: Cents, house: &Pricing) -> String {
        // Its usual sign might be the house's too.
        let foreign = Pricing { symbol: format!("{} ", self.currency), ..Pricing::in_currency(self.currency.clone()) };
        let shown = if self.is_in(house) { house } else { &foreign }.show(amount);
        if self.is_test() { format!("{shown} (test)") } else { shown }
    }

    pub(super) fn is_in(&self, pricing: &Pricing) -> bool {
        self.currency.eq_ignore_ascii_case(&pricing.currency)
    }

    pub(super) fn is_by_hand(&self) -> bool {
        self.id.is_empty()
    }

    /// What the house still has of it.
    pub(super) fn held(&self) -> Cents {
        self.amount.less(self.refunded)
    }

    /// What the house has of it, and has not decided to keep.
    pub(super) fn unsettled(&self) -> Cents {
        self.held().less(self.kept)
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
}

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
        booking.add_payment(&self.payment, &invocation.context.venue.restaurant.pricing, invocation.context.now);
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

impl Booking {
    /// Takes on the provider's payments that another version of the booking has, and says whether it lacked any.
    pub(crate) fn keep_payments_of(&mut self, other: &Self) -> bool {
        let Some(theirs) = &other.deposit else { return false };
        let before = self.deposit.clone();
        for payment in theirs.payments.iter().filter(|payment| !payment.is_by_hand() && !payment.is_test()) {
            self.add_payment(payment, &theirs.pricing, theirs.asked);
        }
        self.deposit != before
    }

    fn add_payment(&mut self, payment: &Payment, pricing: &Pricing, now: Instant) {
        let deposit = self.deposit.get_or_insert_with(|| Box::new(Deposit::unasked(pricing, now)));
        if deposit.payments.iter().all(|known| known.id != payment.id) {
            deposit.payments.push(payment.clone());
            deposit.underpaid = payment.is_in(&deposit.pricing) && deposit.held() < deposit.amount;
        }
    }
}
