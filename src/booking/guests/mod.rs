//! Guests as the desk knows them: the bookings that are one person's or one household's, and what staff note.
//!
//! Who is one guest is worked out from the bookings each time, and so follows a corrected number. Only what no
//! booking says is stored, on a [`GuestCard`].

mod card;
mod correction;
mod file;
mod grouping;
mod identity;
mod refusal;
mod rewriting;
mod share;
mod sparing;
mod visit;

pub use card::{DoubtfulNotes, GuestCard, GuestNotes, Share};
pub(crate) use correction::Correction;
pub(crate) use file::GuestFile;
pub use identity::Identity;
pub use refusal::{CardDamage, GuestRefusal};
pub(crate) use sparing::KeepNotes;
pub use visit::{Attendance, Tally, Visit};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::model::field::Field;
use crate::{Booking, BookingId, Consent, Event};

/// One guest. No guest's route returns one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Guest {
    /// The latest name that they gave.
    pub name: String,
    /// The latest name, phone number and email address, which find them again.
    pub identity: Identity,
    /// Each way in which they have given those, latest first.
    #[serde(default)]
    pub identities: Vec<Identity>,
    /// What holds for every visit.
    pub notes: GuestNotes,
    /// How their bookings have turned out.
    pub tally: Tally,
    /// The same one by one, earliest first, with those whose bookings no longer name them.
    pub visits: Vec<Visit>,
    /// Their latest consent to each question, where it stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub consents: Vec<Consent>,
    /// Their bookings, earliest first.
    pub bookings: Vec<Booking>,
}

impl Guest {
    /// Each way in which they have filled in a field, latest first.
    pub fn every(&self, field: Field) -> Vec<String> {
        let mut values = Vec::new();
        for value in self.identities.iter().map(|identity| identity.contact().get(field).to_owned()) {
            if !value.is_empty() && !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }
}

/// Two guests who are the same person. It is safe to send again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Merge {
    /// One of them.
    pub guest: Identity,
    /// The other.
    pub with: Identity,
}

/// Some of a guest's `identities` that are someone else's. It is safe to send again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Parting {
    /// They and their bookings become one other guest. Those who were merged get back the standing notes that they had,
    /// and both keep what was written since. Notes that were always common to them stay behind.
    pub leaving: Vec<Identity>,
}

/// A guest who has asked to be forgotten. It is safe to send again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Erasure {
    /// Who it is.
    #[serde(flatten)]
    pub guest: Identity,
    /// Which of their bookings lose their details. Without it, all do, even those that are still to come.
    /// A coming booking that is spared takes over their standing allergies and notes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bookings: Option<Vec<BookingId>>,
}

/// All that the book holds about one guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GuestExport {
    /// Their record, with their bookings.
    pub guest: Guest,
    /// The staff's notes, by the id of each booking that has any.
    pub staff_notes: BTreeMap<BookingId, String>,
    /// Each booking's history.
    pub histories: BTreeMap<BookingId, Vec<Event>>,
    /// What each of their records said before those became one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<Share>,
}

/// New standing notes for a guest. It is safe to send again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NotesEdit {
    /// Whose they are.
    pub guest: Identity,
    /// The notes that were edited. If the book now has others, the edit is refused.
    pub seen: GuestNotes,
    /// The notes to keep.
    pub notes: GuestNotes,
}
