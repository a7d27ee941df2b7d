//! A consent that a guest has given.

use std::collections::BTreeMap;

use base::language::Lang;
use base::time::Instant;
use serde::{Deserialize, Serialize};

use crate::{Booking, BookingId, Contact, Reference};

/// It is read off its booking. Once that no longer names its guest, their card keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Consent {
    /// The booking with which it was given, whose link takes it back.
    pub booking: BookingId,
    /// That booking's reference.
    pub reference: Reference,
    /// Who gave it, without their notes.
    pub giver: Contact,
    /// The id of the question.
    pub question: String,
    /// Its words, as the guest read them.
    pub wording: String,
    /// The booking's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
    /// When it was given.
    pub given: Instant,
    /// Whether it has been taken back. A card keeps that too, so that no backup brings the consent back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_withdrawn: bool,
}

impl Consent {
    /// Of those that stand, each guest's latest to each question, oldest first.
    pub fn latest(bookings: &[Booking], kept: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut all = Self::distinct(bookings.iter().flat_map(Booking::consents).chain(kept));
        all.retain(|consent| !consent.is_withdrawn);
        let by_giver = all.into_iter().map(|consent| ((consent.address(), consent.question.clone()), consent));
        Self::distinct(by_giver.collect::<BTreeMap<_, _>>().into_values())
    }

    /// Each once, oldest first. One that is withdrawn in any copy is withdrawn.
    pub(crate) fn distinct(all: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut distinct = BTreeMap::new();
        for consent in all {
            let (key, is_withdrawn) =
                ((consent.given, consent.booking.clone(), consent.question.clone()), consent.is_withdrawn);
            distinct.entry(key).or_insert(consent).is_withdrawn |= is_withdrawn;
        }
        distinct.into_values().collect()
    }

    /// What it goes by: the address at which its guest is written to, or else their number.
    pub(crate) fn address(&self) -> String {
        let Contact { email, phone, .. } = &self.giver;
        if email.is_empty() { phone.clone() } else { email.to_lowercase() }
    }
}

impl Booking {
    /// The consents that its guest has given with it.
    pub fn consents(&self) -> impl Iterator<Item = Consent> {
        self.questions.iter().filter_map(|question| {
            Some(Consent {
                given: question.consented?,
                booking: self.id.clone(),
                reference: self.reference.clone(),
                giver: Contact { notes: String::new(), ..self.contact.clone() },
                question: question.id.clone(),
                wording: question.translation.as_ref().unwrap_or(&question.label).clone(),
                lang: self.lang.clone(),
                is_withdrawn: false,
            })
        })
    }
}
