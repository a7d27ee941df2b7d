//! Finding a booking from what a caller says.

use base::phone::Phone;
use base::text::ascii_digits;

use crate::{Booking, search_form};

/// A whole phone number is known by so many of its last digits, which are the same with a country's code as without.
const ENDING: usize = 7;

/// What the host typed, as pieces to look for in each booking's [`search_text`].
#[derive(Clone, Debug, PartialEq)]
pub enum Search {
    /// Every one of these, in any order.
    Words(Vec<String>),
    /// Any one of these ways of writing a number.
    Number(Vec<String>),
}

impl Search {
    /// The search for some words, or for all or part of a phone number. `None` if there is nothing to look for.
    pub fn of(typed: &str) -> Option<Self> {
        // An extension or a second number would keep the first from being found.
        let starts_as_number = !typed.trim_start().starts_with(char::is_alphabetic);
        let number = Phone::first_in(typed).filter(|_| starts_as_number).map(|phone| phone.dialled());
        let typed = number.as_deref().unwrap_or(typed);
        let whole = Some(search_form(typed)).filter(|form| !form.is_empty())?;
        if !is_number(&whole) {
            let words = typed.split(|sign: char| sign.is_whitespace() || sign == ',').map(search_form);
            return Some(Self::Words(words.map(|word| without_prefix(&word).into()).collect()));
        }
        // A country's code has up to three digits, and the start of a number may have been given with one.
        let has_code = ascii_digits(typed).trim_start().starts_with('+') || whole.starts_with("00");
        let number = without_prefix(&whole);
        let without_code = (1..=3).filter_map(|digits| number.get(digits..)).filter(|rest| has_code && rest.len() >= 3);
        let ways = std::iter::once(number).chain(without_code);
        Some(Self::Number(ways.map(|way| ending(without_prefix(way)).into()).collect()))
    }

    /// Whether it finds a booking.
    pub fn finds(&self, booking: &Booking) -> bool {
        self.is_in(&search_text(booking))
    }

    /// Whether it finds someone by their name or phone number.
    pub(crate) fn finds_guest(&self, name: &str, phone: &str) -> bool {
        self.is_in(&[name, phone].map(search_form).join(" "))
    }

    fn is_in(&self, text: &str) -> bool {
        match self {
            Self::Words(words) => words.iter().all(|word| text.contains(word)),
            Self::Number(ways) => ways.iter().any(|way| text.contains(way)),
        }
    }
}

fn is_number(form: &str) -> bool {
    form.bytes().all(|byte| byte.is_ascii_digit())
}

/// Without the zeros that are dialled before a number at home, and not after a country's code.
fn without_prefix(form: &str) -> &str {
    Some(form.trim_start_matches('0')).filter(|rest| rest.len() > 1 && is_number(form)).unwrap_or(form)
}

fn ending(number: &str) -> &str {
    &number[number.len().saturating_sub(ENDING)..]
}

/// The end of a phone number, or any other text as it is compared. The ids of imported rows are made from it too.
pub fn search_wanted(typed: &str) -> String {
    let form = search_form(typed);
    if is_number(&form) { ending(&form).into() } else { form }
}

/// What a search looks through: the name, the phone number and the reference.
pub fn search_text(booking: &Booking) -> String {
    [&booking.contact.name, &booking.contact.phone, &booking.reference.0].map(|text| search_form(text)).join(" ")
}
