//! Who a booking is for.

use serde::{Deserialize, Serialize};

use super::Refusal;

/// The guest's details, exactly as typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// Required.
    pub name: String,
    /// Required.
    pub phone: String,
    /// May be empty.
    pub email: String,
    /// May be empty, and may have several lines.
    pub notes: String,
}

/// One of the guest's details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// [`Contact::name`].
    Name,
    /// [`Contact::phone`].
    Phone,
    /// [`Contact::email`].
    Email,
    /// [`Contact::notes`].
    Notes,
}

impl Field {
    /// Every field, in the order shown.
    pub const ALL: [Self; 4] = [Self::Name, Self::Phone, Self::Email, Self::Notes];

    /// Its label on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Phone => "Phone",
            Self::Email => "Email",
            Self::Notes => "Notes",
        }
    }

    /// The most characters that it may hold.
    pub fn limit(self) -> usize {
        match self {
            Self::Name => 100,
            Self::Phone => 40,
            Self::Email => 254,
            Self::Notes => 1000,
        }
    }

    /// Whether a guest must fill it in.
    pub fn is_required(self) -> bool {
        matches!(self, Self::Name | Self::Phone)
    }
}

impl Contact {
    /// One detail.
    pub fn get(&self, field: Field) -> &str {
        match field {
            Field::Name => &self.name,
            Field::Phone => &self.phone,
            Field::Email => &self.email,
            Field::Notes => &self.notes,
        }
    }

    /// Replaces one detail.
    pub fn set(&mut self, field: Field, value: String) {
        *match field {
            Field::Name => &mut self.name,
            Field::Phone => &mut self.phone,
            Field::Email => &mut self.email,
            Field::Notes => &mut self.notes,
        } = value;
    }

    /// Refuses the first detail that is wrong.
    pub fn check(&self) -> Result<(), Refusal> {
        Field::ALL.into_iter().try_for_each(|field| self.check_field(field))
    }

    /// Like [`check`](Self::check), for the host, who may leave any detail empty.
    pub fn check_filled(&self) -> Result<(), Refusal> {
        let mut filled = Field::ALL.into_iter().filter(|&field| !self.get(field).is_empty());
        filled.try_for_each(|field| self.check_field(field))
    }

    fn check_field(&self, field: Field) -> Result<(), Refusal> {
        self.problem(field).map_or(Ok(()), |problem| Err(Refusal::Contact(field, problem)))
    }

    /// What is wrong with one detail, if anything.
    pub fn problem(&self, field: Field) -> Option<String> {
        let value = self.get(field).trim();
        let is_layout = |character: char| field == Field::Notes && matches!(character, '\n' | '\r' | '\t');
        if value.chars().count() > field.limit() {
            return Some(format!("{} may have at most {} characters.", field.label(), field.limit()));
        }
        if value.chars().any(|character| character.is_control() && !is_layout(character)) {
            return Some(format!("{} holds a hidden control character. Please type it again.", field.label()));
        }
        let problem = match field {
            Field::Name if value.is_empty() => "Please give a name for the booking.",
            Field::Phone if value.bytes().filter(u8::is_ascii_digit).count() < 6 => {
                "Please give a phone number of at least 6 digits."
            }
            Field::Email if !value.is_empty() && !is_email(value) => {
                "Please give an email address like name@example.com, or leave it empty."
            }
            _ => return None,
        };
        Some(problem.into())
    }
}

fn is_email(value: &str) -> bool {
    let stray = |character: char| character.is_whitespace() || "@<>,;".contains(character);
    value.split_once('@').is_some_and(|(user, domain)| {
        let is_domain = domain.contains('.') && domain.split('.').all(|part| !part.is_empty());
        !user.is_empty() && is_domain && !user.contains(stray) && !domain.contains(stray)
    })
}
