//! One guest's bookings and cards, and all that is decided from them.

use std::collections::BTreeMap;

use super::identity::group;
use super::{Guest, GuestCard, GuestNotes, GuestRefusal, Identity, NotesEdit, Tally, Visit};
use crate::booking::rules::{Booking, Context, Field, Source, Visitor};
use crate::time::{Instant, Span};

/// It has at least one booking or card.
#[derive(Default)]
pub(crate) struct GuestFile {
    /// Earliest first.
    pub bookings: Vec<Booking>,
    pub cards: Vec<GuestCard>,
}

impl GuestFile {
    /// Sorts bookings, earliest first, and cards by guest. A booking with no number or address is no one's.
    pub fn sort(mut bookings: Vec<Booking>, mut cards: Vec<GuestCard>) -> Vec<Self> {
        // In one order in every store, so that joined notes read the same.
        cards.sort_by_cached_key(GuestCard::key);
        bookings.retain(|booking| booking.source != Source::Block && Visitor::of(&booking.contact).is_known());
        let all = Self { bookings, cards };
        let mut firsts = group(&all.visitors().collect::<Vec<_>>()).into_iter();
        let mut files = BTreeMap::<usize, Self>::new();
        for (booking, first) in all.bookings.into_iter().zip(&mut firsts) {
            files.entry(first).or_default().bookings.push(booking);
        }
        for (card, first) in all.cards.into_iter().zip(firsts) {
            files.entry(first).or_default().cards.push(card);
        }
        files.into_values().collect()
    }

    /// Whether a number or an address is theirs.
    pub fn answers_to(&self, visitor: &Visitor) -> bool {
        self.visitors().any(|own| own.is_same_as(visitor))
    }

    pub fn notes(&self) -> GuestNotes {
        let mut notes = GuestNotes::default();
        self.cards.iter().for_each(|card| notes.absorb(&card.notes));
        notes
    }

    /// The one card that says all that theirs do, under their latest details.
    pub fn card(&self) -> GuestCard {
        let on_card = self.cards.last().map(|card| card.identity.clone());
        let mut card = GuestCard {
            name: self.latest(Field::Name),
            identity: self.bookings.last().map(Identity::of).or(on_card).unwrap_or_default(),
            notes: GuestNotes::default(),
            noted: None,
            visits: Vec::new(),
            last_sitting: self.bookings.last().map_or(Instant(0), |booking| booking.sitting.span.end),
        };
        self.cards.iter().for_each(|own| card.absorb(own));
        card
    }

    pub fn into_guest(self, now: Instant) -> Guest {
        let card = self.card();
        // A booking that still names them may have been corrected since its visit went onto the card.
        let is_erased = |visit: &Visit| self.bookings.iter().all(|booking| booking.sitting.span.start != visit.start);
        let booked = self.bookings.iter().filter_map(|booking| Visit::of(booking, now));
        let visits = Visit::distinct(card.visits.into_iter().filter(is_erased).chain(booked));
        Guest {
            name: card.name,
            identity: Identity { phone: self.latest(Field::Phone), email: self.latest(Field::Email) },
            notes: card.notes,
            tally: Tally::of(&visits),
            visits,
            bookings: self.bookings,
        }
    }

    /// Their card after an edit.
    pub fn edited(&self, edit: &NotesEdit, context: Context<'_>) -> Result<GuestCard, GuestRefusal> {
        let card = self.card();
        let notes = edit.notes.checked(&card.notes, &context.venue.menu)?;
        if notes == card.notes {
            return Ok(card);
        }
        if edit.seen != card.notes {
            return Err(GuestRefusal::ChangedMeanwhile);
        }
        // Each edit is later than the last, even within a second, so that a restore can tell them apart.
        let after = |noted: Span| Span { end: context.now.max(Instant(noted.end.0.saturating_add(1))), ..noted };
        let noted = card.noted.map_or(Span { start: context.now, end: context.now }, after);
        Ok(GuestCard { notes, noted: Some(noted), ..card })
    }

    /// Their card after a restore of these, which are theirs in a backup.
    pub fn restored(&self, cards: &[&GuestCard]) -> GuestCard {
        let backup = Self { bookings: Vec::new(), cards: cards.iter().copied().cloned().collect() };
        let mut card = self.card();
        card.restore(&backup.card());
        card
    }

    /// Their card once the bookings that ended before a moment no longer name them. With no later booking, it lapses
    /// too.
    #[cfg(all(feature = "service", not(target_arch = "wasm32")))]
    pub fn aged(&self, cutoff: Instant) -> Option<GuestCard> {
        let mut card = self.card();
        // A booking may have been brought forward since the card was written.
        let ends = self.bookings.iter().map(|booking| booking.sitting.span.end);
        card.last_sitting = ends.max().unwrap_or(card.last_sitting);
        let old = self.bookings.iter().filter(|booking| booking.sitting.span.end < cutoff);
        card.visits = Visit::distinct(card.visits.iter().copied().chain(old.filter_map(|old| Visit::of(old, cutoff))));
        Some(card).filter(|card| card.last_sitting >= cutoff && (card.noted.is_some() || !card.visits.is_empty()))
    }

    fn visitors(&self) -> impl Iterator<Item = Visitor> {
        let booked = self.bookings.iter().map(|booking| Visitor::of(&booking.contact));
        booked.chain(self.cards.iter().map(|card| card.identity.visitor()))
    }

    /// The last value that they gave for a field.
    fn latest(&self, field: Field) -> String {
        let booked = self.bookings.iter().rev().map(|booking| booking.contact.get(field).to_owned());
        let noted = self.cards.iter().map(|card| card.identity.contact(&card.name).get(field).to_owned());
        booked.chain(noted).find(|value| !value.is_empty()).unwrap_or_default()
    }
}
