//! Weights and prices, read as spreadsheets write them and kept exactly.

use std::fmt;
use std::iter::Sum;

use base::text::ascii_digits;
use serde::{Deserialize, Serialize};

const LARGEST: f64 = 1e9;

/// A weight or a price, in thousandths. A price may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Amount(pub i64);

impl Amount {
    /// Reads `0.5`, `0,5`, `$1,200.50`, `5 kg` or `(20)`, or finishes the sentence "it should be …".
    ///
    /// `files_mark` is the decimal mark of the other numbers in the file, which settles `1,200`.
    pub(super) fn parse(text: &str, files_mark: Option<char>) -> Result<Self, &'static str> {
        const NUMBER: &str = "a number, such as 0.5";
        let bare = bare(text);
        let mark = match decimal_mark(text).or(files_mark) {
            Some(mark) => mark,
            None if bare.contains(',') => {
                return Err("written without the comma, which could mean thousands or decimals");
            }
            None => '.',
        };
        let (whole, fraction) = bare.split_once(mark).unwrap_or((&bare, ""));
        let groups: Vec<_> = whole.split([',', '.']).collect();
        if groups.iter().skip(1).any(|group| group.len() != 3) {
            return Err(NUMBER);
        }
        let plain = if fraction.is_empty() { groups.concat() } else { format!("{}.{fraction}", groups.concat()) };
        let number = plain.parse::<f64>().ok().filter(|number| number.is_finite()).ok_or(NUMBER)?;
        let thousandths = number * 1000.0;
        if number.abs() > LARGEST {
            Err("a billion at most")
        } else if (thousandths - thousandths.round()).abs() > 1e-3 {
            Err("a number with three decimals at most")
        } else {
            Ok(Self(thousandths.round() as i64))
        }
    }

    /// As money: `$5`, `$0.50`, `-$20`.
    pub fn money(self) -> String {
        let sign = if self.0 < 0 { "-" } else { "" };
        let size = Self(self.0.saturating_abs());
        let padding = if size.0 % 1000 != 0 && size.0 % 100 == 0 { "0" } else { "" };
        format!("{sign}${size}{padding}")
    }
}

/// The number without its unit or spaces, and with a plain minus sign.
fn bare(text: &str) -> String {
    let text = ascii_digits(text).to_lowercase().replace("nz$", "").replace('−', "-");
    let is_dressing = |sign: char| sign.is_whitespace() || "$€£'’".contains(sign);
    let bare = text.trim_end_matches("kg").replace(is_dressing, "");
    match bare.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        Some(owed) => format!("-{owed}"),
        None => bare,
    }
}

/// The decimal mark that this number proves its file to use. `1,200` proves nothing.
pub(super) fn decimal_mark(text: &str) -> Option<char> {
    let bare = bare(text);
    let (before, after) = bare.rsplit_once([',', '.'])?;
    let (last, other) = if bare[before.len()..].starts_with(',') { (',', '.') } else { ('.', ',') };
    let leading = before.trim_start_matches('-');
    let could_be_thousands = after.len() == 3 && (1..=3).contains(&leading.len()) && !leading.starts_with('0');
    if before.contains(last) { Some(other) } else { (!could_be_thousands).then_some(last) }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let size = self.0.unsigned_abs();
        let digits = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        f.pad(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |total, amount| total.saturating_add(amount.0)))
    }
}
