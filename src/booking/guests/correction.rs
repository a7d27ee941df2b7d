//! Keeping a guest's card with them when the number or address on their booking is put right.

use base::time::Instant;

use super::{GuestCard, GuestFile, Identity};
use crate::model::name::Name;
use crate::{Booking, Record, Visitor};

/// A booking whose latest edit kept its name, and gave it another number or address.
pub struct Correction<'a> {
    booking: &'a Booking,
    /// The other details that it has had under that name, latest first.
    earlier: Vec<Identity>,
}

impl<'a> Correction<'a> {
    pub fn in_latest_edit(Record { booking, history, .. }: &'a Record) -> Option<Self> {
        let is = Identity::of(booking);
        let differs = |was: &Identity| (&was.phone, &was.email) != (&is.phone, &is.email);
        let had = history.iter().rev().skip(1).map(|event| Identity::of(&event.booking));
        let mut earlier: Vec<_> = had.take_while(|was| Name::of(&was.name).is_like(&Name::of(&is.name))).collect();
        earlier.first().filter(|was| differs(was))?;
        earlier.dedup();
        Some(Self { booking, earlier })
    }

    /// Whose files it bears on.
    pub fn visitors(&self) -> Vec<Visitor> {
        self.earlier.iter().map(Identity::visitor).chain([Visitor::of(&self.booking.contact)]).collect()
    }

    /// The cards to replace and the one to take their place, if any.
    ///
    /// Details that only this booking gave were a mistake, and the card leaves them. Those that the guest has given
    /// before stay theirs too. While the new details are also someone else's they may be a slip, and nothing is written.
    pub fn cards(&self, mut files: Vec<GuestFile>, now: Instant) -> Option<(Vec<GuestCard>, GuestCard)> {
        let has_it = |file: &GuestFile| file.bookings.iter().any(|own| own.id == self.booking.id);
        files.iter().find(|file| has_it(file) && !file.has_several_names())?;
        let mut theirs = self.earlier.iter().filter_map(|was| GuestFile::take_named(&mut files, was).pop());
        let mut passed = Vec::new();
        let old = loop {
            match theirs.next()? {
                file if file.cards.is_empty() => passed.push(file),
                file => break file,
            }
        };
        let has_only_notes = |card: &GuestCard| card.visits.is_empty() && !card.is_by_hand();
        let Some(new) = files.into_iter().chain(passed).find(has_it) else {
            return Some((old.cards.clone(), self.without_slips(old.card(), &old).with_id(now)));
        };
        let cards = [&old.cards[..], &new.cards].concat();
        if old.bookings.is_empty() && old.cards.iter().all(has_only_notes) {
            Some((cards.clone(), new.with(new.bookings.clone(), cards).card().with_id(now)))
        } else {
            Some((cards, self.without_slips(old.merged(&new, now), &new)))
        }
    }

    /// A card without the details that an edit once gave this booking, and that none of their bookings has now.
    fn without_slips(&self, card: GuestCard, file: &GuestFile) -> GuestCard {
        let (edits, booked) =
            (&self.earlier[..self.earlier.len() - 1], Vec::from_iter(file.bookings.iter().map(Identity::of)));
        let is_slip = |own: &Identity| own.is_among(edits, file.country) && !own.is_among(&booked, file.country);
        let kept = card.by_hand.iter().filter(|own| !is_slip(own)).cloned().collect();
        if card.is_by_hand() { card.settled(kept) } else { card }
    }
}
