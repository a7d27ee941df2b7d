//! Finding a booking from what a caller says.

use crate::booking::rules::Booking;
use crate::text::without_macron;

/// Text as it is compared: letters and digits alone, in lower case, without macrons.
fn search_form(text: &str) -> String {
    let letters = text.chars().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.map(without_macron).collect()
}

/// What to look for. A whole phone number is known by its end, which is the same with a country's code as without.
pub fn search_wanted(typed: &str) -> String {
    const ENDING: usize = 7;
    let form = search_form(typed);
    let is_number = form.bytes().all(|byte| byte.is_ascii_digit());
    if is_number { form[form.len().saturating_sub(ENDING)..].into() } else { form }
}

/// What a search looks through: the name, the phone number and the reference.
pub fn search_text(booking: &Booking) -> String {
    [&booking.contact.name, &booking.contact.phone, &booking.reference.0].map(|text| search_form(text)).join(" ")
}
