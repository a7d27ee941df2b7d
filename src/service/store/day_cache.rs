//! What is taken on each day, kept for as long as the day does not change.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use base::time::Date;
use booking::{Allocation, Hold, Occupancy};
use tokio::sync::Mutex;

use super::{columns, holder};

#[derive(Default)]
pub(super) struct DayCache(pub Mutex<HashMap<i32, Slot>>);

/// Those who find a day out of date take turns, so that the first reads it for all.
pub(super) type Slot = Arc<Mutex<Option<Arc<Day>>>>;

pub(super) struct Day {
    pub(super) versions: String,
    pub(super) allocations: Vec<Allocation>,
    pub(super) json: Bytes,
}

impl Day {
    /// Its own occupancies, with the holds and the places left behind that a stamp has.
    pub(crate) fn occupancies_with(&self, stamp: &Stamp) -> sqlx::Result<Vec<Occupancy>> {
        let held = Hold::allocations(&holder::decode(&stamp.held_for_others), &self.allocations);
        let mut behind = columns::allocations(stamp.left_behind.clone())?;
        behind.retain(|allocation| !self.allocations.contains(allocation));
        Ok(self.allocations.iter().chain(&held).chain(&behind).map(|own| own.occupancy.clone()).collect())
    }
}

/// All that one visitor's answer depends on.
#[derive(PartialEq)]
pub(crate) struct Stamp {
    pub(super) date: Date,
    pub(super) versions: String,
    pub(super) held_for_others: Vec<String>,
    /// The claims of the bookings that the day's events have left on other days.
    pub(super) left_behind: Option<String>,
    /// Whether a table is held for them, so that their answer is no one else's.
    pub has_own_hold: bool,
}

impl Stamp {
    pub fn parts(&self) -> impl Iterator<Item = &str> {
        [&self.versions].into_iter().chain(&self.held_for_others).chain(&self.left_behind).map(String::as_str)
    }
}
