//! One guest's bookings and cards, and finding the guest whom the host means.

use std::collections::BTreeMap;

use base::phone::Country;
use base::time::Instant;

use super::grouping::group;
use super::identity::Alias;
use super::{DoubtfulNotes, Guest, GuestCard, GuestNotes, Identity, Tally, Visit};
use crate::model::name::Name;
use crate::{Booking, Consent, Source};

/// It has at least one booking or card.
#[derive(Default)]
pub struct GuestFile {
    /// Earliest first.
    pub bookings: Vec<Booking>,
    pub cards: Vec<GuestCard>,
    /// Each way in which those name the guest, once.
    aliases: Vec<Alias>,
    pub(super) country: Country,
}

impl GuestFile {
    /// Sorts bookings, earliest first, and cards by guest. One with no number or address is no one's.
    pub fn sort(mut bookings: Vec<Booking>, mut cards: Vec<GuestCard>, country: Country) -> Vec<Self> {
        // In one order in every store, so that joined notes read the same.
        cards.sort_by_cached_key(GuestCard::key);
        bookings.retain(|booking| booking.source != Source::Block);
        let mut aliases = Vec::new();
        let mut places = BTreeMap::new();
        let mut place = |identity: &Identity| {
            let alias = Some(identity.alias(country)).filter(Alias::is_known)?;
            Some(*places.entry(alias).or_insert_with_key(|alias: &Alias| {
                aliases.push(alias.clone());
                aliases.len() - 1
            }))
        };
        let booked: Vec<_> = bookings.iter().map(|booking| place(&Identity::of(booking))).collect();
        let noted: Vec<Vec<_>> =
            cards.iter().map(|card| card.identities().iter().filter_map(&mut place).collect()).collect();
        let by_hand = cards.iter().zip(&noted).filter(|(card, _)| card.is_by_hand());
        let guests = group(&aliases, &by_hand.map(|(_, members)| members.clone()).collect::<Vec<_>>());
        let mut files = BTreeMap::<usize, Self>::new();
        for (booking, place) in bookings.into_iter().zip(booked).filter_map(|(booking, place)| Some((booking, place?)))
        {
            files.entry(guests[place]).or_default().bookings.push(booking);
        }
        for (card, place) in cards.into_iter().zip(noted).filter_map(|(card, places)| Some((card, *places.first()?))) {
            files.entry(guests[place]).or_default().cards.push(card);
        }
        aliases.into_iter().zip(guests).for_each(|(alias, guest)| files.entry(guest).or_default().aliases.push(alias));
        files.into_values().map(|file| Self { country, ..file }).collect()
    }

    /// Takes out the guests whom some details name best. With a name, every detail that is given must be theirs.
    pub fn take_named(files: &mut Vec<Self>, identity: &Identity) -> Vec<Self> {
        let Some(country) = files.first().map(|file| file.country) else { return Vec::new() };
        let asked = identity.alias(country);
        let Alias { name, number, email, .. } = &asked;
        let has = |file: &Self, test: &dyn Fn(&Alias) -> bool| file.aliases.iter().any(test);
        let has_number = |file: &Self| number.is_some() && has(file, &|own| own.number == *number);
        let has_email = |file: &Self| !email.is_empty() && has(file, &|own| own.email == *email);
        let is_whole = !name.is_empty() || (number.is_some() && !email.is_empty());
        let is_number_known = files.iter().any(has_number);
        let is_exact = |file: &Self| is_whole && file.aliases.contains(&asked);
        let has_all = |file: &Self| {
            (name.is_empty() || has(file, &|own| own.name == *name))
                && (number.is_none() || has_number(file))
                && (email.is_empty() || has_email(file))
        };
        let is_address_shared = files.iter().filter(|file| has_email(file)).count() > 1;
        // With a number that is no one's, an address leads only to someone who has it to themselves and gave no number.
        let may_be_theirs = |file: &Self| !is_address_shared && !has(file, &|own| own.number.is_some());
        let has_either = |file: &Self| {
            let is_second_number = |own: &Alias| number.as_ref().is_some_and(|asked| own.other_numbers.contains(asked));
            name.is_empty()
                && (has_number(file)
                    || has(file, &is_second_number)
                    || (has_email(file) && (is_number_known || may_be_theirs(file))))
        };
        let tests: [&dyn Fn(&Self) -> bool; 3] = [&is_exact, &has_all, &has_either];
        let best = tests.into_iter().find(|test| asked.is_known() && files.iter().any(test));
        best.map(|test| files.extract_if(.., |file| test(file)).collect()).unwrap_or_default()
    }

    pub fn notes(&self) -> GuestNotes {
        let mut notes = GuestNotes::default();
        self.cards.iter().for_each(|card| notes.absorb(&card.notes));
        notes
    }

    /// The notes that may be each guest's. A card of version 2 was shared by all who gave its address,
    /// and is filed under the last of them. Until it is written again, the others see its notes, marked as doubtful.
    pub fn doubtful_notes(files: &[Self]) -> Vec<Vec<DoubtfulNotes>> {
        let cards = files.iter().flat_map(|file| &file.cards);
        let shared: Vec<_> = cards.filter(|card| card.id.is_empty() && !card.notes.is_empty()).collect();
        let notes = |file: &Self| {
            let others = shared.iter().filter(|card| !file.cards.contains(card) && file.once_shared(card));
            others.map(|card| DoubtfulNotes { name: card.name.clone(), notes: card.notes.clone() }).collect()
        };
        files.iter().map(notes).collect()
    }

    /// Whether they had given a card's address when its notes were last edited.
    fn once_shared(&self, card: &GuestCard) -> bool {
        let email = card.identity.alias(self.country).email;
        let mut earlier = self.bookings.iter().filter(|own| card.noted.is_some_and(|noted| own.made <= noted.end));
        !email.is_empty() && earlier.any(|own| Identity::of(own).alias(self.country).email == email)
    }

    pub(super) fn has_several_names(&self) -> bool {
        let names = || self.aliases.iter().map(|alias| &alias.name).filter(|name| !name.is_empty());
        names().any(|one| names().any(|other| !one.is_like(other)))
    }

    /// Where several people count as one guest, they go by the details of the one who has the name that was `asked` for.
    pub fn into_guest(self, asked: &str, now: Instant) -> Guest {
        let card = self.card();
        // A booking that still names them may have been corrected since its visit went onto the card.
        let is_erased = |visit: &Visit| self.bookings.iter().all(|booking| booking.sitting.span.start != visit.start);
        let booked = self.bookings.iter().filter_map(|booking| Visit::of(booking, now));
        let visits = Visit::distinct(card.visits.into_iter().filter(is_erased).chain(booked));
        let identities = self.identities();
        let latest = |detail: fn(&Identity) -> &String| {
            let namesakes = identities.iter().filter(|own| Name::of(&own.name).is_like(&Name::of(asked)));
            namesakes.chain(&identities).map(detail).find(|value| !value.is_empty()).cloned().unwrap_or_default()
        };
        Guest {
            name: latest(|own| &own.name),
            identity: Identity {
                name: latest(|own| &own.name),
                phone: latest(|own| &own.phone),
                email: latest(|own| &own.email),
            },
            identities,
            notes: card.notes,
            tally: Tally::of(&visits),
            visits,
            consents: Consent::latest(&self.bookings, card.consents),
            bookings: self.bookings,
        }
    }

    /// Each way in which they have given their details, latest first. Two spellings of the same count as one.
    pub(super) fn identities(&self) -> Vec<Identity> {
        let booked = self.bookings.iter().rev().map(Identity::of);
        let mut seen = std::collections::BTreeSet::new();
        let all = booked.chain(self.cards.iter().flat_map(GuestCard::identities));
        all.filter(|identity| seen.insert(identity.alias(self.country))).collect()
    }

    /// The same guest with only some bookings and cards, for making a card from.
    pub(super) fn with(&self, bookings: Vec<Booking>, cards: Vec<GuestCard>) -> Self {
        Self { bookings, cards, aliases: Vec::new(), country: self.country }
    }
}
