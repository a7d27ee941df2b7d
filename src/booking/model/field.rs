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
    pub(crate) fn is_disturbed_by(self, character: char) -> bool {
        match self {
            Self::Name | Self::Email => matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'),
            // A number that is pasted from a phone's contacts comes wrapped in marks of direction.
            Self::Phone | Self::Notes => character == '\u{202E}',
        }
    }

    pub(crate) fn hidden_character(self) -> String {
        format!("{} holds a hidden control character. Please type it again.", self.label())
    }
}
