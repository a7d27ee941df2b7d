//! Amounts and decimals: typed and shown with the reader's decimal mark, and kept with a point.

use base::language::number;
use restaurant::document::Kind;

/// A value as the reader would type it: `12.50` is `12,50` in German. Anything but a plain decimal is left as it is.
pub fn shown(value: &str) -> String {
    match value.split_once('.') {
        Some((whole, fraction)) if are_digits(whole.trim_start_matches('-')) && are_digits(fraction) && has_comma() => {
            format!("{whole},{fraction}")
        }
        _ => value.into(),
    }
}

/// What the reader has typed, as the files have it. Whatever is not plainly a number is left for the site to judge.
///
/// Where the comma is the decimal mark, the point in an amount such as `1.250` parts the thousands.
pub fn kept(kind: Kind, typed: &str) -> String {
    if kind != Kind::Money || !has_comma() {
        return typed.into();
    }
    let (whole, fraction) = typed.trim().split_once(',').map_or((typed.trim(), None), |(a, b)| (a, Some(b)));
    let groups: Vec<_> = whole.split('.').collect();
    let is_in_threes = groups.iter().skip(1).all(|group| group.len() == 3 && !whole.starts_with('0'));
    if !is_in_threes || !groups.iter().chain(&fraction).all(|run| are_digits(run)) {
        return typed.into();
    }
    fraction.map_or_else(|| groups.concat(), |fraction| format!("{}.{fraction}", groups.concat()))
}

fn has_comma() -> bool {
    number(0.5, 1).contains(',')
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
