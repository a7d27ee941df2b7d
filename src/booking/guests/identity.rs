//! The details that a guest is known by.

use base::phone::Country;
use serde::{Deserialize, Serialize};

use crate::model::name::Name;
use crate::{Booking, Contact, Visitor};

/// A name, a phone number and an email address, as they were typed. Any may be empty.
///
/// The number or the address finds a guest, and the name tells apart those who share one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Identity {
    /// The name.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The number.
    pub phone: String,
    /// The address.
    pub email: String,
}

/// An identity as it is compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Alias {
    pub name: Name,
    /// The key of their own number if they gave a real one, or else their [remnant](Visitor::remnant).
    pub number: Option<String>,
    /// Those of any other numbers in the field.
    pub other_numbers: Vec<String>,
    pub email: String,
}

impl From<&Contact> for Identity {
    fn from(Contact { name, phone, email, .. }: &Contact) -> Self {
        Self { name: name.clone(), phone: phone.clone(), email: email.clone() }
    }
}

impl Identity {
    /// The one that a booking gives.
    pub fn of(booking: &Booking) -> Self {
        Self::from(&booking.contact)
    }

    /// What was typed into a search, as the whole number or address that it may be.
    pub(crate) fn typed(words: &str) -> Self {
        if words.contains('@') {
            Self { email: words.into(), ..Self::default() }
        } else if words.trim_start().starts_with(char::is_alphabetic) {
            Self::default()
        } else {
            Self { phone: words.into(), ..Self::default() }
        }
    }

    /// The same details, in the form in which they are compared.
    pub fn visitor(&self) -> Visitor {
        Visitor::of(&self.contact())
    }

    pub(super) fn contact(&self) -> Contact {
        let Self { name, phone, email } = self.clone();
        Contact { name, phone, email, notes: String::new() }
    }

    /// Whether it is one of these, however each is spelt.
    pub(super) fn is_among(&self, others: &[Self], country: Country) -> bool {
        let own = self.alias(country);
        others.iter().any(|other| other.alias(country) == own)
    }

    pub(super) fn alias(&self, country: Country) -> Alias {
        let visitor = self.visitor();
        let mut numbers = visitor.real_phones().map(|phone| phone.key(country));
        let number = numbers.next().or_else(|| visitor.remnant.clone());
        Alias { number, other_numbers: numbers.collect(), name: Name::of(&self.name), email: visitor.email }
    }
}

impl Alias {
    /// Whether it has anything to be known again by.
    pub fn is_known(&self) -> bool {
        self.number.is_some() || !self.email.is_empty()
    }
}
