//! What is stored of a guest beside their bookings.

use serde::{Deserialize, Serialize};

use super::{GuestRefusal, Identity, Visit};
use crate::booking::rules::Field;
use crate::booking::rules::allergy::known_allergens;
use crate::restaurant::{Allergen, Menu};
use crate::time::{Instant, Span};
use crate::versioned::Versioned;

/// Notes that are joined when two guests turn out to be one may be longer than any that can be typed. In bytes.
const LONGEST_JOINED_NOTES: usize = 64 * 1024;
/// The year 9999, past which no booking can be.
const LAST_MOMENT: i64 = 253_402_300_799;

/// What staff know of a guest for every visit. The guest never sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct GuestNotes {
    /// Such as a favourite table.
    pub text: String,
    /// Their allergies, in alphabetical order.
    pub avoids: Vec<Allergen>,
}

impl GuestNotes {
    /// Whether they say nothing.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.avoids.is_empty()
    }

    /// Adds whatever other notes say and these do not.
    pub fn absorb(&mut self, other: &Self) {
        other.avoids.iter().for_each(|allergen| allergen.add_to(&mut self.avoids));
        if self.text.is_empty() {
            self.text.clone_from(&other.text);
            return;
        }
        for line in other.text.lines().filter(|line| !line.is_empty()) {
            if !self.text.lines().any(|own| own == line) {
                self.text = format!("{}\n{line}", self.text);
            }
        }
    }

    /// The notes as they are stored. Whatever the earlier ones said may stay.
    pub(super) fn checked(&self, earlier: &Self, menu: &Menu) -> Result<Self, GuestRefusal> {
        let text = self.text.trim();
        if text != earlier.text && Field::Notes.storage_problem(text).is_some() {
            return Err(GuestRefusal::BadNotes);
        }
        let avoids = known_allergens(&self.avoids, &earlier.avoids, menu).map_err(GuestRefusal::UnknownAllergen)?;
        Ok(Self { text: text.into(), avoids })
    }
}

/// A guest's standing notes and earlier visits. A guest has one, or several until those are next written as one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "service", derive(utoipa::ToSchema))]
pub struct GuestCard {
    /// Their name when it was written.
    pub name: String,
    /// Their latest booking's, by which the card is found.
    pub identity: Identity,
    /// The standing notes.
    pub notes: GuestNotes,
    /// From when those were first written until they were last edited.
    pub noted: Option<Span>,
    /// Visits whose bookings have had their personal details erased with age.
    pub visits: Vec<Visit>,
    /// The end of their latest booking when it was written.
    pub last_sitting: Instant,
}

impl Versioned for GuestCard {
    /// Above that of the first bookings, so that a page which takes this for one calls it newer, not damaged.
    const VERSION: u32 = 2;
}

impl GuestCard {
    /// What it is stored under. Two cards that shared it would be one guest's.
    pub(crate) fn key(&self) -> String {
        self.identity.visitor().to_key()
    }

    /// What every store relies on, for a card that comes from a backup.
    pub(crate) fn check_shape(&self) -> Result<(), GuestRefusal> {
        let GuestNotes { text, avoids } = &self.notes;
        let fault = if self.identity.contact(&self.name).check_storable().is_err() {
            "its name, phone number or email address is too long, or holds a control character"
        } else if !self.identity.visitor().is_known() || self.identity.email.contains(char::is_control) {
            "it has no phone number or email address"
        } else if text.len() > LONGEST_JOINED_NOTES
            || text.lines().any(|line| Field::Notes.storage_problem(line).is_some())
            || avoids.iter().any(|allergen| Field::Name.storage_problem(&allergen.0).is_some())
        {
            "its notes are too long, or hold a control character"
        } else if !(0..=LAST_MOMENT).contains(&self.last_sitting.0) {
            "the time of its last sitting is out of range"
        } else {
            return Ok(());
        };
        Err(GuestRefusal::Malformed(fault))
    }

    /// Adds all that another card of the same guest says.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.notes.absorb(&other.notes);
        self.noted = match (self.noted, other.noted) {
            (Some(own), Some(theirs)) => {
                Some(Span { start: own.start.min(theirs.start), end: own.end.max(theirs.end) })
            }
            (own, theirs) => own.or(theirs),
        };
        self.visits = Visit::distinct(self.visits.iter().chain(&other.visits).copied());
        self.last_sitting = self.last_sitting.max(other.last_sitting);
    }

    /// Takes in a backup's card. Of two versions of the same notes the later stands; notes begun apart are both kept.
    pub(super) fn restore(&mut self, restored: &Self) {
        let later = match (self.noted, restored.noted) {
            (Some(own), Some(theirs)) if own.start == theirs.start => {
                Some(if theirs.end > own.end { restored.notes.clone() } else { self.notes.clone() })
            }
            _ => None,
        };
        self.absorb(restored);
        if let Some(notes) = later {
            self.notes = notes;
        }
    }
}
