//! Money that has come in.

use base::money::{Cents, Pricing};
use base::time::Instant;
use serde::{Deserialize, Serialize};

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

    /// How its amounts are written: as the house writes its own, if the currency is the same.
    pub fn pricing(&self, house: &Pricing) -> Pricing {
        if self.is_in(house) {
            return house.clone();
        }
        // Its usual sign might be the house's too.
        Pricing { symbol: format!("{} ", self.currency), ..Pricing::in_currency(self.currency.clone()) }
    }

    pub(crate) fn is_in(&self, pricing: &Pricing) -> bool {
        self.currency.eq_ignore_ascii_case(&pricing.currency)
    }

    pub(crate) fn is_by_hand(&self) -> bool {
        self.id.is_empty()
    }

    /// What the house still has of it.
    pub(crate) fn held(&self) -> Cents {
        self.amount.less(self.refunded)
    }

    /// What the house has of it, and has not decided to keep.
    pub fn unsettled(&self) -> Cents {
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
    /// Whether it is a test, now that real payments come. No booking takes it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_worthless: bool,
}
