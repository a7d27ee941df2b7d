//! Keeping a guest's card with them when the number or address on their booking is put right.

use base::time::Instant;

use super::{GuestCard, GuestFile, Identity};
use crate::model::name::Name;
use crate::{Actor, Booking, Record, Visitor};

/// A booking's latest edit, which kept its name and gave it another number or address.
pub struct Correction<'a> {
    booking: &'a Booking,
    was: Identity,
    is_by_staff: bool,
}

impl<'a> Correction<'a> {
    pub fn in_latest_edit(Record { booking, history, .. }: &'a Record) -> Option<Self> {
        let [.., before, latest] = &history[..] else { return None };
        let (was, is) = (Identity::of(&before.booking), Identity::of(booking));
        let is_one =
            Name::of(&was.name).is_like(&Name::of(&is.name)) && (&was.phone, &was.email) != (&is.phone, &is.email);
        is_one.then_some(Self { booking, was, is_by_staff: matches!(latest.by, Actor::Staff(_)) })
    }

    /// Whose files it bears on.
    pub fn visitors(&self) -> [Visitor; 2] {
        [self.was.visitor(), Visitor::of(&self.booking.contact)]
    }

    /// The cards to replace and the one to take their place, if any.
    ///
    /// Details that only this booking gave were a mistake, and the card leaves them. Those that the guest has given
    /// before stay theirs too, but only staff can say that the new ones are the same person's.
    pub fn cards(&self, mut files: Vec<GuestFile>, now: Instant) -> Option<(Vec<GuestCard>, GuestCard)> {
        let has_it = |file: &GuestFile| file.bookings.iter().any(|own| own.id == self.booking.id);
        let old = GuestFile::take_named(&mut files, &self.was).pop().filter(|file| !file.cards.is_empty())?;
        let has_only_notes = |card: &GuestCard| card.visits.is_empty() && !card.is_by_hand();
        if has_it(&old) {
            Some((old.cards.clone(), old.card().with_id(now)))
        } else if old.bookings.is_empty() && old.cards.iter().all(has_only_notes) {
            let moved = old.with(vec![self.booking.clone()], old.cards.clone());
            Identity::of(self.booking).visitor().is_known().then(|| (old.cards, moved.card().with_id(now)))
        } else {
            let new = files.into_iter().find(|file| has_it(file) && self.is_by_staff && !file.has_several_names())?;
            Some(([&old.cards[..], &new.cards].concat(), old.merged(&new, now)))
        }
    }
}
