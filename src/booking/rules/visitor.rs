//! Telling that two bookings are one visitor's, and the limit on how many they may have.

use super::{Booking, Contact, Context, Refusal};
use crate::text::ascii_digits;

/// Every way of writing a phone number ends in the same digits, at least so many.
const ENDING: usize = 6;
/// A country's code has up to so many digits.
const LONGEST_CODE: usize = 3;

/// Whoever gives a phone number and an email address, however those are written.
#[derive(Clone, Debug, PartialEq)]
pub struct Visitor {
    /// The number's digits, without the zeros that are dialled before it.
    digits: String,
    /// The address in lower case, which may be empty.
    pub(crate) email: String,
}

/// What the book knows of the visitor who gives a command.
#[derive(Clone, Debug, Default)]
pub struct VisitorBookings {
    /// At least every booking from yesterday on that has their phone number or email address.
    pub bookings: Vec<Booking>,
    /// How many bookings were made from their network address in the last 24 hours, where that is known.
    pub made_from_address: usize,
}

impl Visitor {
    pub(crate) fn of(contact: &Contact) -> Self {
        let digits = ascii_digits(&contact.phone).chars().filter(char::is_ascii_digit).collect::<String>();
        Self { digits: digits.trim_start_matches('0').into(), email: contact.email.trim().to_ascii_lowercase() }
    }

    /// The end of the number, by which a store can find all that may be the same.
    pub(crate) fn phone_ending(&self) -> &str {
        &self.digits[self.digits.len().saturating_sub(ENDING)..]
    }

    /// Whether a booking belongs in their footprint.
    pub(crate) fn may_have_made(&self, booking: &Booking) -> bool {
        let other = Self::of(&booking.contact);
        self.phone_ending() == other.phone_ending() || self.has_email_of(&other)
    }

    /// Whether they gave anything to be known again by.
    pub(crate) fn is_known(&self) -> bool {
        self.keys().next().is_some()
    }

    /// Whether they share a real number or an address.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.has_number() && self.has_phone_of(other)) || self.has_email_of(other)
    }

    /// Their number's ending and their address. Two who are the same share one of these.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        let ending = self.has_number().then(|| self.phone_ending());
        ending.into_iter().chain(Some(self.email.as_str()).filter(|email| !email.is_empty()))
    }

    /// All that is known of them, as one text.
    pub(crate) fn to_key(&self) -> String {
        format!("{} {}", self.digits, self.email)
    }

    /// What is typed to get past a form, such as 000000 or 1111111, is no one's number.
    fn has_number(&self) -> bool {
        self.digits.len() >= ENDING && self.digits.bytes().any(|digit| Some(digit) != self.digits.bytes().next())
    }

    /// Two numbers are one if they differ only by a country's code, or by a zero after it.
    fn has_phone_of(&self, other: &Self) -> bool {
        let is_same = |(code, rest): (&str, &str)| {
            other
                .readings()
                .any(|theirs| rest == theirs.1 && (code == theirs.0 || code.is_empty() || theirs.0.is_empty()))
        };
        self.phone_ending() == other.phone_ending() && self.readings().any(is_same)
    }

    fn has_email_of(&self, other: &Self) -> bool {
        !self.email.is_empty() && self.email == other.email
    }

    /// Each way of taking the digits as a country's code, or none, and the number within that country.
    fn readings(&self) -> impl Iterator<Item = (&str, &str)> {
        let splits = (0..=LONGEST_CODE).filter_map(|length| self.digits.split_at_checked(length));
        splits.map(|(code, rest)| (code, rest.trim_start_matches('0')))
    }
}

impl VisitorBookings {
    /// Refuses a booking that would take its visitor over the limit. One that is changed may keep the details it has.
    pub(super) fn check(
        &self,
        booking: &Booking,
        before: Option<&Booking>,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        let restaurant = &context.venue.restaurant;
        let Some(most) = restaurant.online.max_per_visitor else { return Ok(()) };
        let visitor = Visitor::of(&booking.contact);
        let coming = self.bookings.iter().filter(|other| other.id != booking.id && other.is_open(context.now));
        let is_over = |is_same: fn(&Visitor, &Visitor) -> bool| {
            let shares = |other: &Booking| is_same(&visitor, &Visitor::of(&other.contact));
            !before.is_some_and(shares) && coming.clone().filter(|other| shares(other)).count() >= most as usize
        };
        let is_address_over = before.is_none() && self.made_from_address >= most as usize;
        if is_address_over || is_over(Visitor::has_phone_of) || is_over(Visitor::has_email_of) {
            return Err(Refusal::TooManyBookings { most, phone: restaurant.phone.clone() });
        }
        Ok(())
    }
}
