//! The names and passphrases that staff may have.

use unicode_normalization::UnicodeNormalization;

use crate::model::field::{Field, FieldProblem};
use crate::{Contact, search_form};

/// The fewest characters in anyone's passphrase.
pub const SHORTEST_PASSPHRASE: usize = 12;
/// The most characters in anyone's passphrase.
pub const LONGEST_PASSPHRASE: usize = 200;
/// The most characters in the name of a member of staff.
pub const LONGEST_NAME: usize = 40;
/// What histories call those who are not staff.
const RESERVED: [&str; 8] = ["host", "thehost", "owner", "theowner", "guest", "theguest", "house", "thehouse"];

/// What is wrong with a name or a passphrase.
#[derive(Clone, Debug, PartialEq)]
pub enum StaffProblem {
    /// The name has no letter or digit.
    NoName,
    /// It is longer than [`LONGEST_NAME`].
    LongName,
    /// Histories give this name to someone who is not staff.
    Reserved(String),
    /// No guest could have the name either.
    Unfit(FieldProblem),
    /// The passphrase is too short or too long.
    PassphraseLength,
}

/// A name that is fit to stand in a history.
#[derive(Clone, Debug, PartialEq)]
pub struct StaffName(String);

impl StaffName {
    /// The name with its spaces tidied, or what is wrong with it.
    pub fn parse(typed: &str) -> Result<Self, StaffProblem> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let key = Self::key_of(&name);
        if key.is_empty() {
            return Err(StaffProblem::NoName);
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(StaffProblem::LongName);
        }
        if RESERVED.contains(&key.as_str()) {
            return Err(StaffProblem::Reserved(name));
        }
        let contact = Contact { name, ..Contact::default() };
        contact.problem(Field::Name).map(StaffProblem::Unfit).map_or(Ok(Self(contact.name)), Err)
    }

    /// A name as it is compared: case, accents, spaces and punctuation do not matter.
    pub fn key_of(typed: &str) -> String {
        search_form(typed)
    }

    /// The name as it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What is wrong with a new passphrase, if anything.
pub fn passphrase_problem(passphrase: &str) -> Option<StaffProblem> {
    let is_fit = (SHORTEST_PASSPHRASE..=LONGEST_PASSPHRASE).contains(&passphrase.trim().chars().count());
    (!is_fit).then_some(StaffProblem::PassphraseLength)
}
