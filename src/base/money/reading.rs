//! Reads prices as owners type them, without passing through a float.

use super::{Cents, Pricing};
use crate::t;
use crate::text::ascii_digits;

/// Room for a banquet in the currency of least value.
const MOST_WHOLE_DIGITS: usize = 10;
const SYMBOLS: [char; 5] = ['$', '€', '£', '¥', '￥'];
const MARKS: [char; 2] = ['.', ','];

impl Pricing {
    /// Reads `19.90`, `19,90 €`, `$19`, `EUR 19,-` or `1,250,000`, or finishes the sentence "it should be …".
    ///
    /// `1,990` could be either kind of comma, and is read only in a currency that has no decimals.
    pub fn read(&self, text: &str) -> Result<Cents, String> {
        let text = ascii_digits(text);
        let names = [self.currency.as_str(), self.symbol.trim()];
        let without =
            |name: &&str| text.strip_prefix(name).or_else(|| text.strip_suffix(name)).filter(|_| !name.is_empty());
        let figures = names.iter().find_map(without).unwrap_or(&text).trim_matches(SYMBOLS).trim();
        let figures =
            [",-", ".-", ",–", ".–"].iter().find_map(|no_cents| figures.strip_suffix(no_cents)).unwrap_or(figures);
        self.split(figures).and_then(|(whole, fraction)| scaled(&whole, fraction, self.scale())).map(Cents).ok_or_else(
            || match self.decimals() {
                0 => t!("an amount like 1280, of up to {digits} digits", digits = MOST_WHOLE_DIGITS),
                decimals => t!(
                    "an amount like {example}: up to {digits} digits, and {count} decimal at most"
                        | "an amount like {example}: up to {digits} digits, and {count} decimals at most",
                    count = decimals,
                    example = format!("{}0", crate::language::number(19.9, 1)),
                    digits = MOST_WHOLE_DIGITS
                ),
            },
        )
    }

    /// The whole part, without the marks between its thousands, and the decimals.
    fn split<'a>(&self, figures: &'a str) -> Option<(String, &'a str)> {
        let Some((whole, fraction)) = figures.rsplit_once(MARKS) else { return Some((ungrouped(figures)?, "0")) };
        let mark = &figures[whole.len()..=whole.len()];
        if whole.contains(mark) || (fraction.len() == 3 && self.decimals() == 0) {
            return Some((ungrouped(figures)?, "0"));
        }
        let is_ambiguous = fraction.len() == 3 && mark == ",";
        Some((ungrouped(whole).filter(|_| !is_ambiguous)?, fraction))
    }
}

/// `1250000` for `1,250,000`, `1.250.000` or `1 250 000`.
fn ungrouped(whole: &str) -> Option<String> {
    let groups = whole.split(|sign: char| MARKS.contains(&sign) || sign.is_whitespace());
    let is_in_threes = groups.clone().skip(1).all(|group| group.len() == 3);
    (is_in_threes && whole.starts_with(|sign: char| sign.is_ascii_digit())).then(|| groups.collect())
}

fn scaled(whole: &str, fraction: &str, scale: u32) -> Option<u64> {
    let plain = |digits: &str, most: usize| {
        let fits = digits.len() <= most && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse::<u64>().ok().filter(|_| fits)
    };
    let decimals = plain(fraction, scale as usize)? * 10_u64.pow(scale - fraction.len() as u32);
    Some(plain(whole, MOST_WHOLE_DIGITS)? * 10_u64.pow(scale) + decimals)
}

/// A plain decimal with at most two places, times a hundred.
pub fn hundredths(text: &str) -> Option<u64> {
    let text = ascii_digits(text);
    let (whole, fraction) = text.split_once(MARKS).unwrap_or((&text, "0"));
    scaled(whole, fraction, 2)
}

impl std::str::FromStr for Cents {
    type Err = String;

    /// Reads dollars and cents below a million. [`Pricing::read`] reads a price in any currency.
    fn from_str(text: &str) -> Result<Self, String> {
        let amount = Pricing::default().read(text).ok().filter(|amount| amount.0 < 100_000_000);
        amount.ok_or_else(|| "an amount like 19.90: up to 999999, with two decimals at most".into())
    }
}
