//! Bookings as a store lists them.

use serde::{Deserialize, Serialize};

use super::StoreError;
use crate::booking::rules::desk::{search_text, search_wanted};
use crate::booking::rules::{Booking, Hold};
use crate::versioned::Unreadable;

/// The most bookings that a search returns.
pub const MOST_FOUND: usize = 50;

/// Bookings, with the records that cannot be read counted apart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    /// The bookings, earliest first.
    pub bookings: Vec<Booking>,
    /// One entry for each record that was left alone.
    pub unreadable: Vec<Unreadable>,
}

impl Listing {
    /// Only what a search finds.
    pub fn searched(mut self, words: &str) -> Self {
        let wanted = search_wanted(words);
        self.bookings.retain(|booking| !wanted.is_empty() && search_text(booking).contains(&wanted));
        self.bookings.drain(..self.bookings.len().saturating_sub(MOST_FOUND));
        self
    }

    /// What these bookings hold.
    pub fn holds(&self) -> Result<Vec<Hold>, StoreError> {
        // A newer record may well hold a table, and a newer release can tell. A damaged one is
        // reported in the lists, and must not stop every booking near its date.
        if self.unreadable.contains(&Unreadable::Newer) {
            return Err(Unreadable::Newer.into());
        }
        Ok(self.bookings.iter().filter_map(Booking::hold).collect())
    }
}

impl FromIterator<Result<Booking, Unreadable>> for Listing {
    /// Records that come nearly in order, as they do from an index of dates, are put in order quickly.
    fn from_iter<Records: IntoIterator<Item = Result<Booking, Unreadable>>>(records: Records) -> Self {
        let Self { mut bookings, mut unreadable } = Self::default();
        for record in records {
            match record {
                Ok(booking) => {
                    let place =
                        bookings.partition_point(|other| other.sitting.span.start <= booking.sitting.span.start);
                    bookings.insert(place, booking);
                }
                Err(why) => unreadable.push(why),
            }
        }
        Self { bookings, unreadable }
    }
}
