//! Consents: who has given one, and taking it back.

use std::collections::BTreeMap;

use base::time::Instant;

use crate::model::answer::AskedQuestion;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, Contact, DayBook, Decide, Record, Refusal};

/// A consent that stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Consent<'a> {
    /// The booking with which it was given.
    pub booking: &'a Booking,
    /// What was agreed to.
    pub question: &'a AskedQuestion,
    /// When.
    pub given: Instant,
}

impl<'a> Consent<'a> {
    /// Each guest's latest to each question, oldest first.
    pub fn latest_in(bookings: &'a [Booking]) -> Vec<Self> {
        let mut all: Vec<_> = bookings.iter().flat_map(Booking::consents).collect();
        all.sort_by_key(|consent| consent.given);
        let by_giver =
            all.into_iter().map(|consent| ((giver(&consent.booking.contact), &consent.question.id), consent));
        let mut latest: Vec<_> = by_giver.collect::<BTreeMap<_, _>>().into_values().collect();
        latest.sort_by_key(|consent| consent.given);
        latest
    }

    /// Its words, as the guest read them.
    pub fn wording(&self) -> &'a str {
        self.question.translation.as_ref().unwrap_or(&self.question.label)
    }
}

/// A consent goes by the address at which its guest is written to, or else by their number.
fn giver(Contact { email, phone, .. }: &Contact) -> String {
    if email.is_empty() { phone.clone() } else { email.to_lowercase() }
}

impl Booking {
    /// The consents that its guest has given with it.
    pub fn consents(&self) -> impl Iterator<Item = Consent<'_>> {
        self.questions
            .iter()
            .filter_map(|question| Some(Consent { booking: self, question, given: question.consented? }))
    }
}

/// Takes back the consents of a booking and of these others, all at once. It is safe to send again.
pub struct WithdrawConsents(Vec<BookingId>);

impl WithdrawConsents {
    /// For a booking, and whichever of some others its guest has also given one with.
    pub fn of(booking: &Booking, others: &[Booking]) -> Self {
        let is_theirs = |other: &&Booking| other.id != booking.id && giver(&other.contact) == giver(&booking.contact);
        let with_consent = others.iter().filter(is_theirs).filter(|other| other.consents().next().is_some());
        Self(with_consent.map(|other| other.id.clone()).collect())
    }
}

impl Decide for WithdrawConsents {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn others(&self) -> Vec<BookingId> {
        self.0.clone()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        book.record(id).ok_or(Refusal::UnknownBooking)?;
        let withdrawn = |record: &Record| {
            record.booking.consents().next()?;
            let mut booking = record.booking.clone();
            record.booking.consents().for_each(|consent| booking.answers.set(&consent.question.id, None));
            booking.questions.retain(|question| question.consented.is_none());
            Some(invocation.revise(Action::ConsentWithdrawn, record, booking, record.staff_notes.clone()))
        };
        Ok(book.records.iter().filter_map(withdrawn).collect())
    }
}
