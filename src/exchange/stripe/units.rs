//! Amounts as Stripe counts them.

use base::money::{Cents, Pricing};

/// Stripe counts in hundredths, except in these. It differs from ISO 4217 in MGA, and in ISK and UGX, which have no
/// decimals and are counted in hundredths all the same.
const OTHER_DECIMALS: [(u32, &str); 2] =
    [(0, "BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF"), (3, "BHD JOD KWD OMR TND")];

/// The amount that so many of Stripe's units are, in a currency whose code is in capitals.
pub fn amount(units: u64, currency: &str) -> Cents {
    let is_listed = |codes: &str| codes.split(' ').any(|code| code == currency);
    let decimals = OTHER_DECIMALS.into_iter().find(|(_, codes)| is_listed(codes)).map_or(2, |(decimals, _)| decimals);
    Pricing::in_currency(currency.into()).amount_of(units, decimals)
}

/// An amount in Stripe's units.
pub fn units(amount: Cents, currency: &str) -> u64 {
    amount.0 / self::amount(1, &currency.to_ascii_uppercase()).0
}
