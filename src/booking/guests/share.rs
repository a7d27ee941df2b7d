//! Who brought what to a card that several people have come to share, so that parting them gives it back.

use base::phone::Country;

use super::{GuestCard, GuestNotes, Identity, Share, Visit};
use crate::Consent;

impl GuestCard {
    /// All that it says, by whose that is, for the card that it is to become a part of.
    pub(super) fn into_shares(self) -> Vec<Share> {
        let is_shared = |visit: &Visit| self.shares.iter().any(|share| share.visits.contains(visit));
        let visits: Vec<_> = self.visits.iter().copied().filter(|visit| !is_shared(visit)).collect();
        let rest = Share { identities: self.identities(), notes: self.common_notes(), visits };
        let counts = self.shares.is_empty() || !rest.notes.is_empty() || !rest.visits.is_empty();
        self.shares.into_iter().chain(counts.then_some(rest)).collect()
    }

    /// The two cards that it becomes when some of its people leave. Each side has what it brought, and the notes that
    /// were written since. Where nothing says who brought what, all of it stays. The second card has no id.
    pub(super) fn divided(&self, staying: Vec<Identity>, leaving: Vec<Identity>, country: Country) -> [Self; 2] {
        let is_of = |share: &Share, side: &[Identity]| share.identities.iter().any(|own| own.is_among(side, country));
        let own = self.shares.iter().filter(|share| is_of(share, &staying) || !is_of(share, &leaving));
        let theirs = self.shares.iter().filter(|share| is_of(share, &leaving));
        let mut stays = self.side(staying.clone(), own, &leaving, country);
        let mut leaves = self.side(leaving.clone(), theirs, &staying, country);
        let is_shared = |visit: &&Visit| self.shares.iter().any(|share| share.visits.contains(visit));
        let later = self.visits.iter().filter(|visit| !is_shared(visit));
        stays.visits = Visit::distinct(stays.visits.iter().chain(later).copied());
        if self.shares.is_empty() {
            leaves.notes = GuestNotes::default();
        }
        let is_leaving = |consent: &Consent| Identity::from(&consent.giver).is_among(&leaving, country);
        (leaves.consents, stays.consents) = self.consents.iter().cloned().partition(is_leaving);
        [Self { id: self.id.clone(), ..stays }, leaves]
    }

    /// A card for some of its people, with their shares. It does not name the `others`.
    fn side<'a>(
        &self,
        identities: Vec<Identity>,
        shares: impl Iterator<Item = &'a Share>,
        others: &[Identity],
        country: Country,
    ) -> Self {
        let Self { has_outlived_bookings, noted, last_sitting, .. } = *self;
        let mut card = Self { has_outlived_bookings, noted, last_sitting, ..Self::by_hand(identities) };
        for mut share in shares.cloned() {
            share.identities.retain(|identity| !identity.is_among(others, country));
            card.notes.absorb(&share.notes);
            card.visits = Visit::distinct(card.visits.iter().chain(&share.visits).copied());
            card.shares.push(share);
        }
        card.notes.absorb(&self.common_notes());
        if card.shares.len() == 1 {
            card.shares.clear();
        }
        card
    }

    /// The notes that are in no one's share.
    fn common_notes(&self) -> GuestNotes {
        let brought = || self.shares.iter().map(|share| &share.notes);
        let is_brought = |line: &str| brought().any(|notes| notes.text.lines().any(|own| own == line));
        let lines: Vec<_> = self.notes.text.lines().filter(|line| !is_brought(line)).collect();
        let mut avoids = self.notes.avoids.clone();
        avoids.retain(|allergen| !brought().any(|notes| notes.avoids.contains(allergen)));
        GuestNotes { text: lines.join("\n").trim().into(), avoids }
    }

    /// What a book with these cards takes of this one from a backup. Where its host has merged or parted a guest, that
    /// stands: a card from before a parting adds nothing, and a later one is divided in the same way.
    pub(crate) fn settled_as_in(self, own: &[Self], country: Country) -> Vec<Self> {
        let unsettled = |card: Self| Self { by_hand: Vec::new(), ..card };
        let has = |own: &Self, identity: &Identity| identity.is_among(&own.by_hand, country);
        let holders: Vec<_> = own.iter().filter(|own| self.by_hand.iter().any(|one| has(own, one))).collect();
        if holders.is_empty() {
            return vec![self];
        }
        let is_parted = !holders.iter().any(|own| self.by_hand.iter().all(|one| has(own, one)));
        if is_parted && holders.iter().any(|own| own.has_had_notes_of(&self)) {
            return Vec::new();
        }
        if !is_parted || self.shares.is_empty() {
            return vec![unsettled(self)];
        }
        let mut cards = Vec::new();
        let mut rest = self;
        for holder in holders {
            let (theirs, others) = rest.by_hand.iter().cloned().partition::<Vec<_>, _>(|one| has(holder, one));
            if !theirs.is_empty() && !others.is_empty() {
                let [stays, leaves] = rest.divided(others, theirs, country);
                cards.push(leaves);
                rest = stays;
            }
        }
        cards.into_iter().chain([rest]).map(unsettled).collect()
    }

    /// Whether its notes were begun no later than another card's, and edited no earlier.
    fn has_had_notes_of(&self, other: &Self) -> bool {
        other
            .noted
            .is_none_or(|theirs| self.noted.is_some_and(|own| own.start <= theirs.start && theirs.end <= own.end))
    }
}
