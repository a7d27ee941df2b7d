//! The flagged bookings of each day, as they were last read.

use std::collections::HashMap;
use std::sync::Arc;

use base::time::Instant;
use booking::Booking;
use restaurant::Venue;
use tokio::sync::Mutex;

#[derive(Default)]
pub(super) struct FlaggedDays(pub Mutex<HashMap<i32, Day>>);

pub(super) struct Day {
    pub(super) version: String,
    pub(super) venue: Arc<Venue>,
    /// Time only takes flags away, so these are all that can have one from then on.
    pub(super) read: Instant,
    pub(super) bookings: Vec<Booking>,
}
