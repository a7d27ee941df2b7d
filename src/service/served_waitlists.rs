//! What this copy remembers of the waitlists that it has served.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use base::time::{Date, Instant};
use restaurant::Venue;
use tokio::sync::{Mutex, Notify};

/// How soon a copy notices what another has written.
const PAUSE: Duration = Duration::from_secs(1);

/// The same while it knows of no list. The copy that begins one serves it meanwhile.
const IDLE_PAUSE: Duration = Duration::from_secs(30);

/// What this copy remembers, so that the seating engine is asked only when its answer may be another.
#[derive(Default)]
pub struct Waitlists {
    pub(super) served: Mutex<Vec<Served>>,
    written: Notify,
    pub(super) is_idle: AtomicBool,
}

/// One day's list, as it was when it was last served.
pub(super) struct Served {
    pub(super) date: Date,
    pub(super) digest: String,
    pub(super) venue: Arc<Venue>,
    pub(super) rests_until: Instant,
}

impl Waitlists {
    /// Has the lists looked at now, since a write may have freed a table.
    pub fn wake(&self) {
        self.written.notify_one();
    }

    /// Waits until there is reason to look again.
    pub async fn rest(&self) {
        let pause = if self.is_idle.load(Ordering::Relaxed) { IDLE_PAUSE } else { PAUSE };
        let _ = tokio::time::timeout(pause, self.written.notified()).await;
    }
}
