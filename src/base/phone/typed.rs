//! Cutting a field into its numbers. People add extensions, remarks and second numbers.

use super::Country;
use crate::text::{ascii_digits, is_invisible};

/// No number in the world has more, with its country's code.
const MOST_DIGITS: usize = 15;
/// After so many digits, `/` and `,` start another number. Before that they part an area's code from the rest.
const WHOLE_NUMBER: usize = 8;
/// A spreadsheet shows so many digits of a long number, and saves only those.
const SHOWN_DIGITS: usize = 6;

/// Every run of digits that belong together, however short.
pub(super) fn numbers(text: &str) -> Vec<Digits> {
    let text = plain(text);
    if let Some(digits) = from_spreadsheet(&text) {
        return digits.map(|digits| Digits { digits, is_international: false }).into_iter().collect();
    }
    let text = text.replace(", ", ";").replace('+', ";+");
    let pieces = text.split(|sign: char| sign.is_alphabetic() || ";|#\n".contains(sign));
    pieces.flat_map(between_strokes).flat_map(numbers_in).map(without_trunk_prefix).collect()
}

pub(super) fn is_rounded(text: &str) -> bool {
    from_spreadsheet(&plain(text)) == Some(None)
}

fn plain(text: &str) -> String {
    ascii_digits(text).replace(is_invisible, "").trim().into()
}

/// If the text is a number as only a spreadsheet writes one, its digits, unless some have been lost.
fn from_spreadsheet(text: &str) -> Option<Option<String>> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        let digits = mantissa.replacen(['.', ','], "", 1);
        let exponent: usize = exponent.parse().ok().filter(|_| is_digits(&digits))?;
        return Some(Some(digits).filter(|digits| digits.len() > exponent));
    }
    let padding = text.get(SHOWN_DIGITS..).filter(|rest| rest.len() >= 5 && is_digits(text) && !text.starts_with('0'));
    padding.filter(|rest| rest.bytes().all(|digit| digit == b'0')).map(|_| None)
}

/// Cuts a piece at each `/` or `,` that follows a whole number.
fn between_strokes(piece: &str) -> impl Iterator<Item = &str> {
    let mut digits = 0;
    piece.split(move |sign: char| {
        let is_cut = "/,".contains(sign) && digits >= WHOLE_NUMBER;
        digits = if is_cut { 0 } else { digits + usize::from(sign.is_ascii_digit()) };
        is_cut
    })
}

/// Where there are too many digits for one number, a zero after a gap starts another. A piece has no letters, and a `+` only at its start.
fn numbers_in(piece: &str) -> Vec<Digits> {
    let is_too_long = piece.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS + 2;
    let mut numbers = Vec::new();
    let mut number = Digits { digits: String::new(), is_international: piece.starts_with('+') };
    let mut before = ' ';
    for (place, sign) in piece.char_indices() {
        // A country's code, and what is dialled before it.
        let lead = if number.digits.starts_with("00") { 4 } else { 2 * usize::from(number.is_international) };
        if is_too_long && sign == '0' && !before.is_ascii_digit() && number.digits.len() > WHOLE_NUMBER + lead {
            numbers.push(std::mem::replace(&mut number, Digits { digits: String::new(), is_international: false }));
        }
        // After `+`, the country decides whether that zero is dialled.
        let is_for_home_only =
            before == '(' && piece[place..].starts_with("0)") && !number.digits.is_empty() && !number.is_international;
        if sign.is_ascii_digit() && !is_for_home_only {
            number.digits.push(sign);
        }
        before = sign;
    }
    numbers.push(number);
    numbers
}

/// `+44 (0)20…` and `+44 020…` are dialled as `+4420…`.
fn without_trunk_prefix(number: Digits) -> Digits {
    if !number.is_international {
        return number;
    }
    let (country, national) = Country::leading(number.digits.trim_start_matches('0'));
    Digits { digits: format!("{}{}", country.code(), country.without_trunk_prefix(national)), ..number }
}

/// A number as it was typed, which may be too short to be one.
pub(super) struct Digits {
    pub digits: String,
    pub is_international: bool,
}
