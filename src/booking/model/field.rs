//! The fields of a guest's details, and their limits.

use serde::{Deserialize, Serialize};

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

/// What is wrong with one of the guest's details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FieldProblem {
    /// It is over its field's [limit](Field::limit).
    TooLong(Field),
    /// It holds a control character.
    HiddenCharacter(Field),
    /// The name is blank.
    NoName,
    /// There is no phone number in it.
    NoPhone,
    /// It is neither empty nor an email address.
    BadEmail,
    /// An entry of the waitlist has no email address to which to send its offer.
    NoEmailForOffer,
    /// A booking that must be paid for has no email address.
    NoEmailForPayment,
    /// The house asks every guest for an email address, and there is none.
    NoEmail,
}

impl Field {
    /// Every field, in the order shown.
    pub const ALL: [Self; 4] = [Self::Name, Self::Phone, Self::Email, Self::Notes];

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
    pub(crate) fn storage_problem(self, value: &str) -> Option<FieldProblem> {
        let is_layout = |character: char| self == Self::Notes && matches!(character, '\n' | '\r' | '\t');
        if value.chars().count() > self.limit() {
            return Some(FieldProblem::TooLong(self));
        }
        value
            .chars()
            .any(|character| character.is_control() && !is_layout(character))
            .then_some(FieldProblem::HiddenCharacter(self))
    }

    /// Whether a character would turn round, or break up, the words that are shown beside this field.
    pub(crate) fn is_disturbed_by(self, character: char) -> bool {
        match self {
            Self::Name | Self::Email => matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'),
            // A number that is pasted from a phone's contacts comes wrapped in marks of direction.
            Self::Phone | Self::Notes => character == '\u{202E}',
        }
    }
}
