//! The cards that take the place of a guest's after an edit, a merge, a parting, an erasure or the passing of time.

use base::time::{Instant, Span};

use super::{GuestCard, GuestFile, GuestRefusal, Identity, NotesEdit, Share};
use crate::write::context::Context;
use crate::{Booking, BookingId, Consent};

impl GuestFile {
    /// The one card that says all that theirs do, under their latest details.
    pub(super) fn card(&self) -> GuestCard {
        let identities = self.identities();
        let is_by_hand = self.cards.iter().any(GuestCard::is_by_hand);
        let mut card = GuestCard {
            id: self.cards.first().map(|card| card.id.clone()).unwrap_or_default(),
            shares: self.shares(),
            last_sitting: self.bookings.last().map_or(Instant(0), |booking| booking.sitting.span.end),
            ..if is_by_hand { GuestCard::by_hand(identities) } else { GuestCard::of(identities.first()) }
        };
        self.cards.iter().for_each(|own| card.absorb(own));
        card
    }

    /// Who brought what, if they have had several cards, or someone of another name has joined them since the notes
    /// on their one card were written.
    fn shares(&self) -> Vec<Share> {
        let [card] = &self.cards[..] else {
            return self.cards.iter().cloned().flat_map(GuestCard::into_shares).collect();
        };
        let Some(noted) = card.noted.filter(|_| card.shares.is_empty() && !card.notes.is_empty()) else {
            return card.shares.clone();
        };
        let earlier = self.bookings.iter().filter(|booking| booking.made <= noted.end).cloned().collect();
        let identities = self.with(earlier, self.cards.clone()).identities();
        let is_joined = identities.len() < self.identities().len() && self.has_several_names();
        Vec::from_iter(is_joined.then(|| Share { identities, notes: card.notes.clone(), visits: card.visits.clone() }))
    }

    /// Their card after an edit.
    pub fn edited(&self, edit: &NotesEdit, context: Context<'_>) -> Result<GuestCard, GuestRefusal> {
        let card = self.card().with_id(context.now);
        let notes = edit.notes.checked(&card.notes, &context.venue.menu)?;
        if notes == card.notes {
            return Ok(card);
        }
        if edit.seen != card.notes {
            return Err(GuestRefusal::ChangedMeanwhile);
        }
        let noted = card.noted.map_or(Span { start: context.now, end: context.now }, |noted| until(noted, context.now));
        // A household may be told apart once more people give its number. There is no knowing whose the notes are, so
        // those who were shown as one guest when they were written stay so.
        let card = if self.has_several_names() && !notes.is_empty() { card.settled(self.identities()) } else { card };
        Ok(GuestCard { notes, noted: Some(noted), ..card })
    }

    /// The one card of two guests who are the same person.
    pub fn merged(&self, other: &Self, now: Instant) -> GuestCard {
        let mut bookings = [&self.bookings[..], &other.bookings].concat();
        bookings.sort_by_key(|booking| booking.sitting.span.start);
        let both = self.with(bookings, [&self.cards[..], &other.cards].concat());
        let shares = [self, other].map(|file| file.card().settled(file.identities()).into_shares()).concat();
        GuestCard { shares, ..both.card() }.settled(both.identities()).with_id(now)
    }

    /// Their card and a new one, once some of their details are someone else's.
    /// `None` if that would leave either with no details.
    pub fn parted(&self, leaving: &[Identity], now: Instant) -> Option<[GuestCard; 2]> {
        let leaves = |identity: &Identity| identity.is_among(leaving, self.country);
        let (theirs, own): (Vec<_>, Vec<_>) = self.identities().into_iter().partition(leaves);
        let mut card = self.card();
        card.noted = card.noted.map(|noted| until(noted, now));
        (!own.is_empty() && !theirs.is_empty())
            .then(|| card.divided(own, theirs, self.country).map(|card| card.with_id(now)))
    }

    /// What is left of their cards once their record is erased, while some of their bookings still name them: the mark
    /// that keeps a backup from bringing a card back, and the host's word on whose those bookings are.
    pub fn erased(&self, is_spared: impl Fn(&BookingId) -> bool) -> Vec<GuestCard> {
        let spared: Vec<Booking> = self.bookings.iter().filter(|booking| is_spared(&booking.id)).cloned().collect();
        let last_sitting = self.card().last_sitting;
        let could_return = |card: &&GuestCard| card.has_outlived_bookings || !spared.is_empty();
        let marks: Vec<_> = self.cards.iter().filter(could_return).map(GuestCard::erasure_mark).collect();
        let by_hand = GuestCard { last_sitting, ..GuestCard::by_hand(self.with(spared, Vec::new()).identities()) };
        let by_hand = (self.cards.iter().any(GuestCard::is_by_hand) && by_hand.is_by_hand()).then_some(by_hand);
        marks.into_iter().chain(by_hand.map(|card| card.with_id(last_sitting))).collect()
    }

    /// Their card after a restore, when some of its cards are the book's and the others a backup's. `None` if the book
    /// should have none: it has nothing of theirs, though the backup had their bookings, so they have been erased.
    pub fn restored(&self, own: &[GuestCard]) -> Option<GuestCard> {
        let backup =
            self.with(Vec::new(), self.cards.iter().filter(|card| !own.contains(card)).cloned().collect()).card();
        let mut card = GuestCard { id: own.first().map_or(&backup.id, |own| &own.id).clone(), ..self.card() };
        let own = self.with(self.bookings.clone(), own.to_vec());
        let mut known = own.card();
        known.restore(&backup);
        card.notes = known.notes;
        card.shares = if known.shares.is_empty() { backup.shares } else { known.shares };
        (!own.bookings.is_empty() || !own.cards.is_empty() || backup.has_outlived_bookings).then_some(card)
    }

    /// Their card once the bookings that ended before `cutoff` no longer name them. With no later booking it lapses too,
    /// unless staff have written on it or it has a consent. Then it lasts until their last booking ended before `card_cutoff`.
    pub fn aged(&self, cutoff: Instant, card_cutoff: Instant) -> Option<GuestCard> {
        use super::Visit;

        let mut card = self.card();
        // A booking may have been brought forward since the card was written.
        let ends = self.bookings.iter().map(|booking| booking.sitting.span.end);
        card.last_sitting = ends.max().unwrap_or(card.last_sitting);
        let old = self.bookings.iter().filter(|booking| booking.sitting.span.end < cutoff);
        card.consents = Consent::distinct(card.consents.into_iter().chain(old.clone().flat_map(Booking::consents)));
        card.visits = Visit::distinct(card.visits.iter().copied().chain(old.filter_map(|old| Visit::of(old, cutoff))));
        card.has_outlived_bookings |= card.last_sitting < cutoff;
        let lasts = match card.is_written_on() {
            true => card.last_sitting >= card_cutoff,
            false => card.last_sitting >= cutoff && (card.noted.is_some() || !card.visits.is_empty()),
        };
        lasts.then(|| card.with_id(cutoff))
    }
}

/// Each writing of some notes is later than the last, even within a second, so that a restore can tell them apart.
fn until(noted: Span, now: Instant) -> Span {
    Span { end: now.max(Instant(noted.end.0.saturating_add(1))), ..noted }
}
