//! The fields of a guest's details, and what can be wrong with them.

use base::t;
use booking::{Field, FieldProblem};

use crate::{InWords, Label};

impl Label for Field {
    fn label(self) -> &'static str {
        match self {
            Self::Name => t!("Name"),
            Self::Phone => t!(context = "a field for a phone number", "Phone"),
            Self::Email => t!(context = "a field for an email address", "Email"),
            Self::Notes => t!("Notes"),
        }
    }
}

impl InWords for FieldProblem {
    fn in_words(&self) -> String {
        match *self {
            Self::TooLong(field) => too_long(field),
            Self::HiddenCharacter(field) => hidden_character(field).into(),
            Self::NoName => t!("Please give a name for the booking.").into(),
            Self::NoPhone => t!("Please give a phone number of at least 6 digits.").into(),
            Self::BadEmail => t!("Please give an email address like name@example.com, or leave it empty.").into(),
            Self::NoEmail => t!("Please give an email address like name@example.com.").into(),
            Self::NoEmailForPayment => {
                t!("Please give an email address like name@example.com, for us to confirm your payment.").into()
            }
            Self::NoEmailForOffer => {
                t!("Please give an email address like name@example.com, for us to tell you of a table.").into()
            }
        }
    }
}

fn too_long(field: Field) -> String {
    let most = field.limit();
    match field {
        Field::Name => t!("Name may have at most {most} characters.", most),
        Field::Phone => t!("Phone may have at most {most} characters.", most),
        Field::Email => t!("Email may have at most {most} characters.", most),
        Field::Notes => t!("Notes may have at most {most} characters.", most),
    }
}

fn hidden_character(field: Field) -> &'static str {
    match field {
        Field::Name => t!("Name holds a hidden control character. Please type it again."),
        Field::Phone => t!("Phone holds a hidden control character. Please type it again."),
        Field::Email => t!("Email holds a hidden control character. Please type it again."),
        Field::Notes => t!("Notes holds a hidden control character. Please type it again."),
    }
}
