//! Money, in whole cents.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An amount of money.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cents(pub u64);

impl Cents {
    /// The cost of `quantity` at this price.
    pub fn times(self, quantity: u32) -> Self {
        Self(self.0.saturating_mul(quantity.into()))
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |total, amount| total.saturating_add(amount.0)))
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl FromStr for Cents {
    type Err = String;

    /// Reads `19.90`, `19.9`, `19`, `$19.90` and `19,90`, without passing through a float.
    fn from_str(text: &str) -> Result<Self, String> {
        hundredths(text.trim_start_matches(['$', '€', '£']).trim_start())
            .map(Self)
            .ok_or_else(|| "an amount like 19.90: up to 999999, with two decimals at most".into())
    }
}

/// A plain decimal with at most two places, times a hundred. `1,990` could be either kind of comma.
pub(crate) fn hundredths(text: &str) -> Option<u64> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    let plain = |digits: &str, most: usize| {
        let fits = digits.len() <= most && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse::<u64>().ok().filter(|_| fits)
    };
    let scale = if fraction.len() == 1 { 10 } else { 1 };
    Some(plain(whole, 6)? * 100 + plain(fraction, 2)? * scale)
}

/// How prices are written, and the tax that they include.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pricing {
    /// The currency's code, such as `NZD`.
    pub currency: String,
    /// What goes before an amount, such as `$`.
    pub symbol: String,
    /// What the tax is called.
    pub tax_name: String,
    /// The tax rate in hundredths of a percent: 1500 is 15%.
    pub tax_rate: u32,
}

impl Pricing {
    /// The usual sign of a currency, or else its code.
    pub fn symbol_of(currency: &str) -> String {
        match currency.to_ascii_uppercase().as_str() {
            "NZD" | "AUD" | "USD" | "CAD" | "SGD" => "$".into(),
            "EUR" => "€".into(),
            "GBP" => "£".into(),
            other => format!("{other} "),
        }
    }

    /// `$49.50`.
    pub fn show(&self, amount: Cents) -> String {
        format!("{}{amount}", self.symbol)
    }

    /// The tax within a total, to the nearest cent.
    pub fn tax_in(&self, total: Cents) -> Cents {
        let with_tax = 10_000 + u64::from(self.tax_rate);
        Cents(total.0.saturating_mul(self.tax_rate.into()).saturating_add(with_tax / 2) / with_tax)
    }
}

impl Default for Pricing {
    fn default() -> Self {
        Self { currency: "NZD".into(), symbol: "$".into(), tax_name: "GST".into(), tax_rate: 1500 }
    }
}
