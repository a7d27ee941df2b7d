//! Telling that two bookings are one visitor's, and the limit on how many they may have.

use base::phone::{Country, Phone};
use restaurant::Restaurant;

use crate::model::name::Name;
use crate::write::context::Context;
use crate::{Booking, Contact, Refusal};

/// Whoever gives a name, a phone number and an email address, however those are written.
#[derive(Clone, Debug, PartialEq)]
pub struct Visitor {
    name: Name,
    /// Their own number, then any others in the same field.
    pub phones: Vec<Phone>,
    /// The address in lower case, which may be empty.
    pub email: String,
    /// What stands for their number if a spreadsheet has rounded it: their whole name with the digits that are left. No
    /// one of another name has it.
    pub remnant: Option<String>,
}

/// What the book knows of the visitor who gives a command.
#[derive(Clone, Debug, Default)]
pub struct VisitorBookings {
    /// At least every booking from yesterday on that has their phone number or email address.
    pub bookings: Vec<Booking>,
    /// How many bookings were made from their network address in the last 24 hours, where that is known.
    pub made_from_address: usize,
    /// Whether the book sends no mail, or does not know the site's address.
    pub cannot_be_sent_a_link: bool,
}

impl Visitor {
    /// Whoever gives these details.
    pub fn of(Contact { name, phone, email, .. }: &Contact) -> Self {
        let (name, email) = (Name::with_accents(name), email.trim().to_ascii_lowercase());
        let remnant = (!name.is_empty() && Phone::is_rounded(phone)).then(|| {
            let digits: String =
                phone.chars().take_while(|sign| !matches!(sign, 'e' | 'E')).filter(char::is_ascii_digit).collect();
            name.words().chain([digits.as_str()]).collect::<Vec<_>>().join(" ")
        });
        Self { name, phones: Phone::all_in(phone), email, remnant }
    }

    /// The end of their own number, by which a store can find all that may be the same. It is empty if they have none.
    pub fn phone_ending(&self) -> &str {
        self.phones.first().map_or("", Phone::ending)
    }

    /// Whether a booking may be one of theirs.
    pub fn may_have_made(&self, booking: &Booking) -> bool {
        let other = Self::of(&booking.contact);
        self.phone_ending() == other.phone_ending() || self.has_email_of(&other)
    }

    /// Whether they gave anything to be known again by.
    pub(crate) fn is_known(&self) -> bool {
        self.keys().next().is_some()
    }

    /// Whether they share a real number or an address, and so could be the same.
    pub(crate) fn shares_details_with(&self, other: &Self, country: Country) -> bool {
        self.has_real_phone_of(other, country) || self.has_email_of(other)
    }

    /// Whether they are surely the same person, and not two who book through one hotel or one household.
    pub(crate) fn is_same_person(&self, other: &Self, country: Country) -> bool {
        (self.has_real_phone_of(other, country) && self.name.is_like(&other.name))
            || (self.has_email_of(other) && self.name.agrees_with(&other.name))
    }

    /// Whether an offer to one would be a second to the other. One number is enough, but not a hotel's address.
    pub(crate) fn is_offered_with(&self, other: &Self, country: Country) -> bool {
        self.has_real_phone_of(other, country) || self.is_same_person(other, country)
    }

    /// The endings of their real numbers, their address, or their remnant. Two who are the same guest share one of these.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        let email = Some(self.email.as_str()).filter(|email| !email.is_empty());
        self.real_phones().map(Phone::ending).chain(email).chain(self.remnant.as_deref())
    }

    /// Their numbers, without fillers such as 000000.
    pub fn real_phones(&self) -> impl Iterator<Item = &Phone> {
        self.phones.iter().filter(|phone| !phone.is_filler())
    }

    fn has_real_phone_of(&self, other: &Self, country: Country) -> bool {
        self.phones.first().is_some_and(|phone| !phone.is_filler()) && self.has_phone_of(other, country)
    }

    fn has_phone_of(&self, other: &Self, country: Country) -> bool {
        let both = self.phones.first().zip(other.phones.first());
        both.is_some_and(|(own, theirs)| own.ending() == theirs.ending() && own.key(country) == theirs.key(country))
    }

    fn has_email_of(&self, other: &Self) -> bool {
        !self.email.is_empty() && self.email == other.email
    }
}

/// A network address is refused only at so many times the limit of one visitor.
const VISITORS_ON_A_NETWORK: usize = 10;

impl VisitorBookings {
    /// Whether their network address has made as many bookings as one visitor may. It could be an office's or a hotel's.
    pub(crate) fn is_from_a_crowd(&self, restaurant: &Restaurant) -> bool {
        restaurant.online.max_per_visitor.is_some_and(|most| self.made_from_address >= most as usize)
    }

    /// Refuses a booking that would take its visitor over the limit. One that is changed may keep the details it has.
    pub(crate) fn check(
        &self,
        booking: &Booking,
        before: Option<&Booking>,
        context: Context<'_>,
    ) -> Result<(), Refusal> {
        let restaurant = &context.venue.restaurant;
        let Some(most) = restaurant.online.max_per_visitor else { return Ok(()) };
        let visitor = Visitor::of(&booking.contact);
        let country = restaurant.country();
        let replaced = self.entries_beside(booking, restaurant);
        let is_coming =
            |other: &&Booking| other.id != booking.id && other.is_open(context.now) && !replaced.contains(other);
        let is_over = |is_same: &dyn Fn(&Visitor) -> bool| {
            let shares = |other: &Booking| is_same(&Visitor::of(&other.contact));
            let coming = self.bookings.iter().filter(is_coming);
            !before.is_some_and(shares) && coming.filter(|other| shares(other)).count() >= most as usize
        };
        if before.is_none() && self.made_from_address >= VISITORS_ON_A_NETWORK * most as usize {
            return Err(Refusal::TooManyFromNetwork { phone: restaurant.phone.clone() });
        }
        if is_over(&|other| visitor.has_phone_of(other, country)) || is_over(&|other| visitor.has_email_of(other)) {
            return Err(Refusal::TooManyBookings { most, phone: restaurant.phone.clone() });
        }
        Ok(())
    }
}
