//! Bookings as a store lists them.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use base::versioned::Unreadable;
use serde::{Deserialize, Serialize};

use super::{MailNotes, Query, Search, StoreError};
use crate::guests::{DoubtfulNotes, GuestCard, GuestNotes};
use crate::model::occupancy::Occupancy;
use crate::{Booking, BookingId, Event, deposit};

/// The most bookings that a search returns.
pub const MOST_FOUND: usize = 50;

/// Bookings, with the records that cannot be read counted apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Listing {
    /// The bookings, earliest first.
    pub bookings: Vec<Booking>,
    /// One entry for each record that was left alone.
    pub unreadable: Vec<Unreadable>,
    /// The staff's notes, by the id of each booking that has any.
    #[serde(default)]
    pub staff_notes: BTreeMap<BookingId, String>,
    /// Each booking's history, in a listing of everything.
    #[serde(default)]
    pub histories: BTreeMap<BookingId, Vec<Event>>,
    /// In a day's listing or a search's, the standing notes of each booking's guest who has any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub guest_notes: BTreeMap<BookingId, GuestNotes>,
    /// In the same listings, the standing notes that may be each booking's guest's, or someone else's.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub doubtful_notes: BTreeMap<BookingId, Vec<DoubtfulNotes>>,
    /// Every guest's card, in a listing of everything.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<GuestCard>,
    /// What the shared book knows of their mail, if it sends any.
    #[serde(default, skip_serializing_if = "MailNotes::is_off")]
    pub mail: MailNotes,
    /// In the shared book's listing of everything or for an import, how many days after its sitting a booking loses its guest's details.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keep_days: Option<u16>,
}

impl Listing {
    /// Earliest first, and those at one time as they were made, so that no row of the desk moves when it is read again.
    pub fn order(one: &Booking, other: &Booking) -> Ordering {
        (one.sitting.span.start, one.made, &one.id).cmp(&(other.sitting.span.start, other.made, &other.id))
    }

    /// Only what a search finds.
    pub fn searched(mut self, words: &str) -> Self {
        let wanted = Search::of(words);
        self.bookings.retain(|booking| wanted.as_ref().is_some_and(|wanted| wanted.finds(booking)));
        self.bookings.drain(..self.bookings.len().saturating_sub(MOST_FOUND));
        self
    }

    /// The staff's notes on a booking, which may be empty.
    pub fn staff_notes(&self, id: &BookingId) -> &str {
        self.staff_notes.get(id).map_or("", String::as_str)
    }

    /// A booking as the kitchen should see it, with its guest's standing allergies and its diners' among its own. It is
    /// never stored.
    pub fn with_standing_allergies<'a>(&self, booking: &'a Booking) -> Cow<'a, Booking> {
        let standing = self.guest_notes.get(&booking.id).into_iter().flat_map(|notes| &notes.avoids);
        let of_diners = booking.diners.iter().flat_map(|diner| &diner.avoids);
        let mut booking = Cow::Borrowed(booking);
        for allergen in standing.chain(of_diners) {
            allergen.add_to(&mut booking.to_mut().avoids);
        }
        booking
    }

    /// A listing of only cards.
    pub fn of_cards(cards: impl Iterator<Item = Result<GuestCard, Unreadable>>) -> Self {
        let mut listing = Self::default();
        for card in cards {
            match card {
                Ok(card) => listing.guests.push(card),
                Err(why) => listing.unreadable.push(why),
            }
        }
        listing
    }

    /// Only what a query asks for.
    pub fn narrowed(mut self, query: &Query) -> Self {
        match query {
            Query::Day(date) => self.bookings.retain(|booking| booking.sitting.date == *date),
            Query::Floor { date, now } => self.bookings.retain(|booking| booking.is_on_floor_of(*date, *now)),
            Query::From(date) | Query::Flagged(date) => self.bookings.retain(|booking| booking.sitting.date >= *date),
            Query::Event(id, first) => {
                self.bookings.retain(|booking| booking.event.as_ref() == Some(id) && booking.sitting.date >= *first);
            }
            Query::Between(first, last) => {
                self.bookings.retain(|booking| (*first..=*last).contains(&booking.sitting.date));
            }
            Query::Search(words) => return self.searched(words),
            Query::OpenDeposits(now) => self.bookings.retain(|booking| {
                deposit::has_spare_money(booking) || (deposit::is_open(booking) && *now < booking.sitting.span.end)
            }),
            Query::Related(related) => self.bookings.retain(|booking| related.has(booking)),
            Query::Everything => {}
        }
        self
    }

    /// Adds as much of what only staff see as the query asks for.
    pub fn annotate(&mut self, query: &Query, id: BookingId, staff_notes: String, history: Vec<Event>) {
        if !staff_notes.is_empty() {
            self.staff_notes.insert(id.clone(), staff_notes);
        }
        if *query == Query::Everything && !history.is_empty() {
            self.histories.insert(id, history);
        }
    }

    /// What the bookings that could be read hold. [`Store::holds`](super::Store::holds) knows the others' too.
    pub fn occupancies(&self) -> Result<Vec<Occupancy>, StoreError> {
        if self.unreadable.contains(&Unreadable::Newer) {
            return Err(Unreadable::Newer.into());
        }
        Ok(self.bookings.iter().flat_map(Booking::occupancies).collect())
    }
}

impl FromIterator<Result<Booking, Unreadable>> for Listing {
    fn from_iter<Records: IntoIterator<Item = Result<Booking, Unreadable>>>(records: Records) -> Self {
        let mut bookings = Vec::<Booking>::new();
        let mut unreadable = Vec::new();
        for record in records {
            match record {
                Ok(booking) => bookings.push(booking),
                Err(why) => unreadable.push(why),
            }
        }
        tiny_sort::unstable::sort_by(&mut bookings, Self::order);
        Self { bookings, unreadable, ..Self::default() }
    }
}
