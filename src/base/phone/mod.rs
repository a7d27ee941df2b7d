//! Phone numbers: finding them in what was typed, dialling them, and telling whether two are the same.

mod country;
mod typed;

pub use country::Country;

/// A phone number has at least so many digits, and every way of writing it ends in the same ones.
const FEWEST_DIGITS: usize = 6;

/// One phone number, without its extension.
#[derive(Clone, Debug, PartialEq)]
pub struct Phone {
    /// As they are dialled: from the country's code on if `is_international`, and otherwise as they were typed.
    digits: String,
    is_international: bool,
}

impl Phone {
    /// Each number in a field, in order. A number that a spreadsheet has rounded, such as `4.47701E+11`, is none.
    pub fn all_in(text: &str) -> Vec<Self> {
        let numbers = typed::numbers(text).into_iter().filter(|number| number.digits.len() >= FEWEST_DIGITS);
        numbers.map(|typed::Digits { digits, is_international }| Self { digits, is_international }).collect()
    }

    /// The first of them.
    pub fn first_in(text: &str) -> Option<Self> {
        Self::all_in(text).into_iter().next()
    }

    /// Whether a field holds what a spreadsheet has left of a number.
    pub fn is_rounded(text: &str) -> bool {
        typed::is_rounded(text)
    }

    /// A cell of bare digits, with the `+` or the zero that a spreadsheet has dropped from it, if it has.
    pub fn mended(cell: &str, home: Country) -> Option<String> {
        let is_bare =
            cell.bytes().all(|byte| byte.is_ascii_digit()) && !cell.starts_with('0') && !Self::is_rounded(cell);
        Some(format!("{}{cell}", home.dropped_from(cell).filter(|_| is_bare)?))
    }

    /// The number for a `tel:` or `sms:` link. One that has no `+` stays as it is dialled in the restaurant's country.
    pub fn dialled(&self) -> String {
        if self.is_international { format!("+{}", self.digits) } else { self.digits.clone() }
    }

    /// The number in one form for all the ways of writing it in a country. It is for comparing, and not for dialling.
    pub fn key(&self, home: Country) -> String {
        let abroad = if self.is_international { Some(&self.digits[..]) } else { home.international_part(&self.digits) };
        let (country, national) = match abroad {
            Some(digits) => Country::leading(digits),
            None => (home, &self.digits[..]),
        };
        // Italy's numbers keep their zero, but a spreadsheet drops it all the same.
        format!("{} {}", country.code(), country.without_trunk_prefix(national).trim_start_matches('0'))
    }

    /// The last digits, by which a store finds every number that may be the same, whatever the country.
    pub fn ending(&self) -> &str {
        &self.digits[self.digits.len() - FEWEST_DIGITS..]
    }

    /// Whether it is typed only to get past a form, like 000000 or 1111111.
    pub fn is_filler(&self) -> bool {
        let digits = self.digits.trim_start_matches('0').as_bytes();
        digits.len() < FEWEST_DIGITS || digits.iter().all(|digit| *digit == digits[0])
    }

    /// The country that it names, if it is written with one.
    pub fn country(&self) -> Option<Country> {
        self.is_international.then(|| Country::leading(&self.digits).0).filter(|country| country.is_known())
    }
}
