//! The part of a book that some bookings from elsewhere have to be compared with.

use std::collections::BTreeSet;

use base::time::Date;
use serde::{Deserialize, Serialize};

use crate::{Booking, BookingId, Reference};

/// The most days, and the most ids, that are asked for at once.
const MOST_DAYS: usize = 60;
const MOST_KEYS: usize = 5000;

/// The bookings that have any one of these.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Related {
    /// Their days.
    pub days: BTreeSet<Date>,
    /// Their ids. For an imported booking, the part before its secret will do.
    pub ids: BTreeSet<BookingId>,
    /// Their references.
    pub references: BTreeSet<Reference>,
}

impl Related {
    /// Those that could be the same as any of these, wherever they have moved, or could want the same tables.
    pub fn to<'a>(bookings: impl IntoIterator<Item = &'a Booking>) -> Self {
        let mut related = Self::default();
        for Booking { id, reference, sitting, .. } in bookings {
            related.days.extend([-1, 0, 1].map(|step| sitting.date.plus_days(step)));
            related.ids.insert(id.fingerprint().map_or_else(|| id.clone(), |start| BookingId(start.into())));
            related.references.insert(reference.clone());
        }
        related
    }

    /// Whether a booking is one of them.
    pub fn has(&self, Booking { id, reference, sitting, .. }: &Booking) -> bool {
        self.days.contains(&sitting.date)
            || self.references.contains(reference)
            || self.ids.contains(id)
            || id.fingerprint().is_some_and(|start| self.ids.contains(&BookingId(start.into())))
    }

    /// The same in parts, each small enough for one request. There is at least one.
    pub fn parts(&self) -> Vec<Self> {
        fn nth<T: Clone + Ord>(all: &BTreeSet<T>, part: usize, most: usize) -> BTreeSet<T> {
            all.iter().skip(part * most).take(most).cloned().collect()
        }
        let Self { days, ids, references } = self;
        let count = days.len().div_ceil(MOST_DAYS).max(ids.len().max(references.len()).div_ceil(MOST_KEYS));
        let part = |part| Self {
            days: nth(days, part, MOST_DAYS),
            ids: nth(ids, part, MOST_KEYS),
            references: nth(references, part, MOST_KEYS),
        };
        (0..count.max(1)).map(part).collect()
    }
}
