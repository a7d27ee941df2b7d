//! Who a booking is for.

use base::phone::Phone;
use base::text::{ascii_digits, is_email, is_invisible};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// The guest's details, exactly as typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

    /// Why a store could not keep this text here. Every release has refused as much.
    pub(crate) fn storage_problem(self, value: &str) -> Option<String> {
        let is_layout = |character: char| self == Self::Notes && matches!(character, '\n' | '\r' | '\t');
        if value.chars().count() > self.limit() {
            return Some(format!("{} may have at most {} characters.", self.label(), self.limit()));
        }
        value.chars().any(|character| character.is_control() && !is_layout(character)).then(|| self.hidden_character())
    }

    /// Whether a character would turn round, or break up, the words that are shown beside this field.
    fn is_disturbed_by(self, character: char) -> bool {
        match self {
            Self::Name | Self::Email => matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'),
            // A number that is pasted from a phone's contacts comes wrapped in marks of direction.
            Self::Phone | Self::Notes => character == '\u{202E}',
        }
    }

    fn hidden_character(self) -> String {
        format!("{} holds a hidden control character. Please type it again.", self.label())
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
        self.check_changed(None)
    }

    /// Like [`check`](Self::check), for the host, who may leave any detail empty.
    pub fn check_filled(&self) -> Result<(), Refusal> {
        self.check_filled_and_changed(None)
    }

    /// Like [`check`](Self::check), but a booking may keep the details that it has.
    pub fn check_changed(&self, earlier: Option<&Self>) -> Result<(), Refusal> {
        Field::ALL.into_iter().try_for_each(|field| self.check_field(field, earlier))
    }

    pub(crate) fn check_filled_and_changed(&self, earlier: Option<&Self>) -> Result<(), Refusal> {
        let mut filled = Field::ALL.into_iter().filter(|&field| !self.get(field).is_empty());
        filled.try_for_each(|field| self.check_field(field, earlier))
    }

    /// Refuses the first detail that no release would have stored.
    pub(crate) fn check_storable(&self) -> Result<(), Refusal> {
        let refusal = |field: Field| Some(Refusal::Contact(field, field.storage_problem(self.get(field).trim())?));
        Field::ALL.into_iter().find_map(refusal).map_or(Ok(()), Err)
    }

    fn check_field(&self, field: Field, earlier: Option<&Self>) -> Result<(), Refusal> {
        self.new_problem(field, earlier).map_or(Ok(()), |problem| Err(Refusal::Contact(field, problem)))
    }

    /// What is wrong with one detail, unless the booking has it already.
    pub fn new_problem(&self, field: Field, earlier: Option<&Self>) -> Option<String> {
        self.problem(field).filter(|_| earlier.is_none_or(|earlier| earlier.get(field) != self.get(field).trim()))
    }

    /// What is wrong with one detail, if anything.
    pub fn problem(&self, field: Field) -> Option<String> {
        let value = self.get(field).trim();
        if let Some(problem) = field.storage_problem(value) {
            return Some(problem);
        }
        if value.chars().any(|character| field.is_disturbed_by(character)) {
            return Some(field.hidden_character());
        }
        let problem = match field {
            Field::Name if value.chars().all(is_blank) => "Please give a name for the booking.",
            Field::Phone if Phone::first_in(value).is_none() => "Please give a phone number of at least 6 digits.",
            Field::Email if !value.is_empty() && !is_email(value) => {
                "Please give an email address like name@example.com, or leave it empty."
            }
            _ => return None,
        };
        Some(problem.into())
    }

    /// The phone field as it was typed, in the digits that any staff can read.
    pub fn dialable_phone(&self) -> String {
        ascii_digits(&self.phone).replace(is_invisible, "")
    }

    /// The details as they are stored: without the spaces around them.
    pub fn tidied(self) -> Self {
        let [name, phone, email, notes] = Field::ALL.map(|field| self.get(field).trim().to_owned());
        Self { name, phone, email, notes }
    }
}

fn is_blank(character: char) -> bool {
    const EMPTY_BRAILLE_CELL: char = '\u{2800}';
    character.is_whitespace() || is_invisible(character) || character == EMPTY_BRAILLE_CELL
}
