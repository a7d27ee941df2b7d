//! What is stored of a guest beside their bookings.

use base::json;
use base::text::{ascii_digits, fingerprint};
use base::time::{Instant, Span};
use base::versioned::Versioned;
use restaurant::{Allergen, Menu};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{CardDamage, GuestRefusal, Identity, Visit};
use crate::Consent;
use crate::food::allergy::known_allergens;
use crate::model::field::Field;

/// Notes that are joined when two guests turn out to be one may be longer than any that can be typed. In bytes.
const LONGEST_JOINED_NOTES: usize = 64 * 1024;
/// The most ways of giving their details that one card lists.
const MOST_IDENTITIES: usize = 2000;
/// The year 9999, past which no booking can be.
const LAST_MOMENT: i64 = 253_402_300_799;

/// What staff know of a guest for every visit. The guest never sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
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

    /// Whether every store can keep them.
    fn are_storable(&self) -> bool {
        self.text.len() <= LONGEST_JOINED_NOTES
            && self.text.lines().all(|line| Field::Notes.storage_problem(line).is_none())
            && self.avoids.iter().all(|allergen| Field::Name.storage_problem(&allergen.0).is_none())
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
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GuestCard {
    /// What it is stored under. A card of version 2 has none, and is stored under its number and address.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// Their name when it was written.
    pub name: String,
    /// Their latest booking's number and address, by which the card is found. An erased card has neither.
    pub identity: Identity,
    /// If the host has merged or parted them, all the details that are theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_hand: Vec<Identity>,
    /// Whether it has ever been all that the book had of them, so that a backup may hold it with no booking of theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_outlived_bookings: bool,
    /// The standing notes.
    pub notes: GuestNotes,
    /// Who brought which of them, if several people have become one guest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<Share>,
    /// From when the notes were first written until they were last edited, or divided by a parting.
    pub noted: Option<Span>,
    /// Visits whose bookings have had their personal details erased with age.
    pub visits: Vec<Visit>,
    /// The consents that were given with those bookings.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub consents: Vec<Consent>,
    /// The end of their latest booking when it was written.
    pub last_sitting: Instant,
}

impl Versioned for GuestCard {
    const VERSION: u32 = 3;

    /// Version 2, which was the first, lacks only fields that may be left out.
    fn migrate(version: u32, data: &Value) -> Option<Self> {
        json::read(data).filter(|_| version == 2)
    }
}

impl GuestCard {
    /// A blank card.
    pub(super) fn of(identity: Option<&Identity>) -> Self {
        let mut identity = identity.cloned().unwrap_or_default();
        Self {
            id: String::new(),
            name: std::mem::take(&mut identity.name),
            identity,
            by_hand: Vec::new(),
            has_outlived_bookings: false,
            notes: GuestNotes::default(),
            shares: Vec::new(),
            noted: None,
            visits: Vec::new(),
            consents: Vec::new(),
            last_sitting: Instant(0),
        }
    }

    /// A blank card for details that the host says are one guest's. The first are the latest.
    pub(super) fn by_hand(mut identities: Vec<Identity>) -> Self {
        identities.truncate(MOST_IDENTITIES);
        Self { by_hand: identities.clone(), ..Self::of(identities.first()) }
    }

    /// This card, for such details.
    pub(super) fn settled(self, identities: Vec<Identity>) -> Self {
        let Self { name, identity, by_hand, .. } = Self::by_hand(identities);
        Self { name, identity, by_hand, ..self }
    }

    /// All that stays of an erased card that a backup could otherwise bring back. It says nothing of anyone.
    pub(super) fn erasure_mark(&self) -> Self {
        Self { id: self.mark_id(), last_sitting: self.last_sitting, ..Self::of(None) }
    }

    /// What that mark is stored under. The key of a card of version 2 would name its guest.
    pub(crate) fn mark_id(&self) -> String {
        if self.id.is_empty() {
            fingerprint(&json::write(&(self.key(), self.noted.map(|noted| noted.start))))
        } else {
            self.id.clone()
        }
    }

    pub(crate) fn is_erasure_mark(&self) -> bool {
        !self.id.is_empty() && *self == self.erasure_mark()
    }

    /// Whether the host has merged or parted its guest.
    pub(crate) fn is_by_hand(&self) -> bool {
        !self.by_hand.is_empty()
    }

    /// Whether it holds a consent or any work of the staff's, which are kept for longer than a list of visits.
    pub fn is_written_on(&self) -> bool {
        !self.notes.is_empty() || !self.consents.is_empty() || self.is_by_hand() || self.is_erasure_mark()
    }

    /// The details by which it is found.
    pub fn identities(&self) -> Vec<Identity> {
        if self.is_by_hand() {
            self.by_hand.clone()
        } else {
            vec![Identity { name: self.name.clone(), ..self.identity.clone() }]
        }
    }

    /// With an id, if it has none yet. The moment keeps it from being that of an earlier card.
    pub(crate) fn with_id(self, now: Instant) -> Self {
        let id = || fingerprint(&format!("{} {}", now.0, json::write(&self)));
        Self { id: if self.id.is_empty() { id() } else { self.id.clone() }, ..self }
    }

    /// What it is stored under.
    pub fn key(&self) -> String {
        if !self.id.is_empty() {
            return self.id.clone();
        }
        let digits: String = ascii_digits(&self.identity.phone).chars().filter(char::is_ascii_digit).collect();
        format!("{} {}", digits.trim_start_matches('0'), self.identity.email.trim().to_ascii_lowercase())
    }

    /// What every store relies on, for a card that comes from a backup.
    pub fn check_shape(&self) -> Result<(), GuestRefusal> {
        let own = Identity { name: self.name.clone(), ..self.identity.clone() };
        let is_unfit = |identity: &Identity| {
            identity.contact().check_storable().is_err() || identity.email.contains(char::is_control)
        };
        let mut listed = self.by_hand.iter().chain(self.shares.iter().flat_map(|share| &share.identities));
        let has_unfit_giver = self.consents.iter().any(|consent| consent.giver.check_storable().is_err());
        let fault = if is_unfit(&own) || listed.any(is_unfit) || has_unfit_giver || self.by_hand.len() > MOST_IDENTITIES
        {
            CardDamage::Details
        } else if own.phone.is_empty() && own.email.is_empty() && !self.is_erasure_mark() {
            CardDamage::NoContact
        } else if self.id.len() > 32 || !self.id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            CardDamage::Id
        } else if !self.notes.are_storable() || self.shares.iter().any(|share| !share.notes.are_storable()) {
            CardDamage::Notes
        } else if !(0..=LAST_MOMENT).contains(&self.last_sitting.0) {
            CardDamage::LastSitting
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
        self.consents = Consent::distinct(self.consents.iter().chain(&other.consents).cloned());
        self.last_sitting = self.last_sitting.max(other.last_sitting);
        self.has_outlived_bookings |= other.has_outlived_bookings;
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

/// What was on someone's record when it became one with another's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Share {
    /// The details that were theirs.
    pub identities: Vec<Identity>,
    /// Their standing notes.
    pub notes: GuestNotes,
    /// Their visits whose bookings no longer named them.
    pub visits: Vec<Visit>,
}

/// Notes that may be a guest's own, or those of someone who gave the same email address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DoubtfulNotes {
    /// The name that they are filed under.
    pub name: String,
    /// What they say.
    pub notes: GuestNotes,
}
