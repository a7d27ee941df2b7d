//! Taking back a guest's consents, from their bookings and from the card that has outlived those.

use super::StoreError;
use super::guests::GuestStorage;
use crate::guests::GuestCard;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, Consent, DayBook, Decide, Record, Refusal, Visitor};

/// Takes back the consents that were given with a booking, and all others from the same address. It is safe to send again.
pub async fn withdraw(storage: &impl GuestStorage, id: &BookingId, context: Context<'_>) -> Result<(), StoreError> {
    let booking = storage.find(id).await?.ok_or(Refusal::UnknownBooking)?;
    let cards = if booking.is_erased() { storage.outliving_cards().await?.guests } else { Vec::new() };
    let kept = cards.into_iter().flat_map(|card| card.consents).filter(|consent| consent.booking == *id);
    let Some(own) = booking.consents().chain(kept).next() else { return Ok(()) };
    let is_theirs = |consent: &Consent| consent.address() == own.address();
    let near = storage.around(&[Visitor::of(&own.giver)]).await?;

    // The cards go first. Should the rest fail, the booking still leads to the same guest.
    let old: Vec<_> = near.guests.into_iter().filter(|card| card.consents.iter().any(is_theirs)).collect();
    let mut new: Vec<GuestCard> = old.clone();
    for consent in new.iter_mut().flat_map(|card| &mut card.consents) {
        consent.is_withdrawn |= is_theirs(consent);
    }
    if new != old && !storage.replace_cards(&old, &new).await? {
        return Err(StoreError::Busy);
    }
    let others = near.bookings.iter().flat_map(Booking::consents).filter(is_theirs).map(|consent| consent.booking);
    storage.apply_quietly(id, &Withdraw(others.collect()), context).await
}

/// Takes the consents off a booking and these others, all at once.
struct Withdraw(Vec<BookingId>);

impl Decide for Withdraw {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn others(&self) -> Vec<BookingId> {
        self.0.clone()
    }

    fn change(&self, _: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let withdrawn = |record: &Record| {
            record.booking.consents().next()?;
            let mut booking = record.booking.clone();
            record.booking.consents().for_each(|consent| booking.answers.set(&consent.question, None));
            booking.questions.retain(|question| question.consented.is_none());
            Some(invocation.revise(Action::ConsentWithdrawn, record, booking, record.staff_notes.clone()))
        };
        Ok(book.records.iter().filter_map(withdrawn).collect())
    }
}
