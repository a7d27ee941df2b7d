//! The names and passphrases that staff may have.

use base::text::quoted;
use unicode_normalization::UnicodeNormalization;

use crate::model::field::Field;
use crate::{Contact, search_form};

/// The fewest characters in anyone's passphrase.
pub const SHORTEST_PASSPHRASE: usize = 12;
const LONGEST_PASSPHRASE: usize = 200;
const LONGEST_NAME: usize = 40;
/// What histories call those who are not staff.
const RESERVED: [&str; 8] = ["host", "thehost", "owner", "theowner", "guest", "theguest", "house", "thehouse"];

/// A name that is fit to stand in a history.
#[derive(Clone, Debug, PartialEq)]
pub struct StaffName(String);

impl StaffName {
    /// The name with its spaces tidied, or what is wrong with it.
    pub fn parse(typed: &str) -> Result<Self, String> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        let key = Self::key_of(&name);
        if key.is_empty() {
            return Err("Please give a name with a letter or a digit in it.".into());
        }
        if name.chars().count() > LONGEST_NAME {
            return Err(format!("A name may have at most {LONGEST_NAME} characters."));
        }
        if RESERVED.contains(&key.as_str()) {
            return Err(format!(
                "In a history, {} would be taken for someone else. Please use another name.",
                quoted(&name)
            ));
        }
        let contact = Contact { name, ..Contact::default() };
        contact.problem(Field::Name).map_or(Ok(Self(contact.name)), Err)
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
pub fn passphrase_problem(passphrase: &str) -> Option<String> {
    let is_fit = (SHORTEST_PASSPHRASE..=LONGEST_PASSPHRASE).contains(&passphrase.trim().chars().count());
    (!is_fit).then(|| format!("A passphrase has {SHORTEST_PASSPHRASE} to {LONGEST_PASSPHRASE} characters."))
}
