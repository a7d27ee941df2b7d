//! A currency and its tax: how amounts are rounded and written.

use serde::{Deserialize, Serialize};

use super::Cents;
use crate::language;

/// The scale of every currency that has no more than two decimals, and of all that was stored without a scale.
const USUAL_SCALE: u32 = 2;
/// No currency has more decimals than this.
const FINEST_SCALE: u32 = 4;
/// The currencies that do not have two. A test holds this against a crate that is too large for the guest's download.
const OTHER_DECIMALS: [(u32, &str); 3] = [
    (0, "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"),
    (3, "BHD IQD JOD KWD LYD OMR TND"),
    (4, "CLF UYW"),
];

/// How prices are written, and the tax that they include.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pricing {
    /// The currency's code, such as `NZD`.
    pub currency: String,
    /// What goes beside an amount, such as `$`.
    pub symbol: String,
    /// What the tax is called.
    pub tax_name: String,
    /// The tax rate in hundredths of a percent: 1500 is 15%.
    pub tax_rate: u32,
    /// How many of an amount's digits are decimals. Without it, two: also for a currency that shows none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<u32>,
}

impl Pricing {
    /// Prices in a currency, with its usual sign and the sample's tax.
    pub fn in_currency(currency: String) -> Self {
        let mut pricing = Self { symbol: Self::symbol_of(&currency), currency, ..Self::default() };
        pricing.scale = Some(pricing.decimals()).filter(|&decimals| decimals > USUAL_SCALE);
        pricing
    }

    /// The usual sign of a currency, or else its code.
    pub fn symbol_of(currency: &str) -> String {
        match currency.to_ascii_uppercase().as_str() {
            "NZD" | "AUD" | "USD" | "CAD" | "SGD" => "$".into(),
            "EUR" => "€".into(),
            "GBP" => "£".into(),
            "JPY" => "¥".into(),
            other => format!("{other} "),
        }
    }

    /// In the reader's form: `$49.50`, `¥1,280` or `12,50 €`.
    pub fn show(&self, amount: Cents) -> String {
        let figures = self.figures(amount);
        let fraction = figures.split_once('.').map_or("", |(_, fraction)| fraction);
        language::money(amount.0 / 10_u64.pow(self.scale()), fraction, &self.symbol)
    }

    /// `49.50` or `1280`, as a spreadsheet reads it. A fraction that the currency lacks is shown, not rounded away.
    pub fn figures(&self, amount: Cents) -> String {
        let one = 10_u64.pow(self.scale());
        let whole = amount.0 / one;
        let mut fraction = (one + amount.0 % one).to_string().split_off(1);
        while fraction.len() < self.decimals() as usize {
            fraction.push('0');
        }
        if self.decimals() == 0 && self.is_payable(amount) { whole.to_string() } else { format!("{whole}.{fraction}") }
    }

    /// The tax within a total, to the nearest coin.
    pub fn tax_in(&self, total: Cents) -> Cents {
        let divisor = (10_000 + u64::from(self.tax_rate)) * self.coin();
        Cents(total.0.saturating_mul(self.tax_rate.into()).saturating_add(divisor / 2) / divisor * self.coin())
    }

    /// An amount in the currency's smallest unit: cents, yen or fils.
    pub fn in_smallest_unit(&self, amount: Cents) -> u64 {
        let finer = 10_u64.pow(self.decimals().saturating_sub(self.scale()));
        (amount.0.saturating_add(self.coin() / 2) / self.coin()).saturating_mul(finer)
    }

    /// The amount that a number stands for, of whose digits so many are decimals: no more than the scale has.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn amount_of(&self, units: u64, decimals: u32) -> Cents {
        Cents(units).times(10_u32.pow(self.scale().saturating_sub(decimals)))
    }

    /// Whether an amount is a whole number of the currency's smallest unit.
    pub fn is_payable(&self, amount: Cents) -> bool {
        amount.0.is_multiple_of(self.coin())
    }

    /// The same sum at this scale, for an amount at a scale that is no finer.
    pub fn rescale(&self, amount: Cents, from: &Self) -> Cents {
        amount.times(10_u32.pow(self.scale().saturating_sub(from.scale())))
    }

    /// The decimals that ISO 4217 gives the currency.
    pub(super) fn decimals(&self) -> u32 {
        let is_listed = |codes: &str| codes.split(' ').any(|code| code.eq_ignore_ascii_case(&self.currency));
        OTHER_DECIMALS.into_iter().find(|(_, codes)| is_listed(codes)).map_or(USUAL_SCALE, |(decimals, _)| decimals)
    }

    pub(super) fn scale(&self) -> u32 {
        self.scale.unwrap_or(USUAL_SCALE).clamp(USUAL_SCALE, FINEST_SCALE)
    }

    /// The currency's smallest unit, as an amount.
    fn coin(&self) -> u64 {
        10_u64.pow(self.scale().saturating_sub(self.decimals()))
    }
}

impl Default for Pricing {
    fn default() -> Self {
        Self { currency: "NZD".into(), symbol: "$".into(), tax_name: "GST".into(), tax_rate: 1500, scale: None }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use iso_currency::{Currency, IntoEnumIterator};

    use super::*;

    #[test]
    fn every_currency_has_the_decimals_of_iso_4217() {
        for currency in Currency::iter() {
            let expected = currency.exponent().map_or(USUAL_SCALE, u32::from);
            assert_eq!(Pricing::in_currency(currency.code().into()).decimals(), expected, "{}", currency.code());
        }
    }
}
