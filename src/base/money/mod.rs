//! Money, as whole numbers.

mod pricing;
mod reading;

pub use pricing::Pricing;
pub use reading::hundredths;

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize};

/// An amount of money: hundredths of the currency, or thousandths where its pricing has a scale of 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Cents(pub u64);

impl Cents {
    /// The cost of `quantity` at this price.
    pub fn times(self, quantity: u32) -> Self {
        Self(self.0.saturating_mul(quantity.into()))
    }

    /// What is left after `other`, which is never below nothing.
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |total, amount| total.saturating_add(amount.0)))
    }
}

/// With two decimals. [`Pricing::show`] knows each currency's own number.
impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}
