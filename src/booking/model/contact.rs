//! Who a booking is for.

use base::phone::Phone;
use base::text::{ascii_digits, is_email, is_invisible};
use restaurant::Online;
use serde::{Deserialize, Serialize};

use super::field::{Field, FieldProblem};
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
    pub fn new_problem(&self, field: Field, earlier: Option<&Self>) -> Option<FieldProblem> {
        self.problem(field).filter(|_| earlier.is_none_or(|earlier| earlier.get(field) != self.get(field).trim()))
    }

    /// Whether the house asks a guest for an email address, and there is none. A booking that has had none may stay so.
    pub fn lacks_email(&self, online: &Online, earlier: Option<&Self>) -> bool {
        online.needs_email && self.email.trim().is_empty() && earlier.is_none_or(|earlier| !earlier.email.is_empty())
    }

    /// What is wrong with one detail, if anything.
    pub fn problem(&self, field: Field) -> Option<FieldProblem> {
        let value = self.get(field).trim();
        if let Some(problem) = field.storage_problem(value) {
            return Some(problem);
        }
        if value.chars().any(|character| field.is_disturbed_by(character)) {
            return Some(FieldProblem::HiddenCharacter(field));
        }
        match field {
            Field::Name if value.chars().all(is_blank) => Some(FieldProblem::NoName),
            Field::Phone if Phone::first_in(value).is_none() => Some(FieldProblem::NoPhone),
            Field::Email if !value.is_empty() && !is_email(value) => Some(FieldProblem::BadEmail),
            _ => None,
        }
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
