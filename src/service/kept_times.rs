//! The days' times that have been worked out.

use std::collections::HashMap;
use std::sync::Arc;

use booking::TimeSlot;
use restaurant::Venue;
use tokio::sync::{Mutex, Semaphore};
use tokio::time::Instant;
use weather::Weather;

use super::store::{DayQueues, Stamp};

/// Past so many questions, the answers are all forgotten.
pub(super) const MOST_KEPT: usize = 4000;

pub struct Times {
    answers: Mutex<HashMap<Key, Arc<Mutex<Option<Answer>>>>>,
    /// One day has one computation at a time, so that a rush for it leaves a core to the others.
    pub(super) days: DayQueues,
    pub(super) cores: Arc<Semaphore>,
}

impl Default for Times {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from).max(2);
        Self { answers: Mutex::default(), days: DayQueues::default(), cores: Arc::new(Semaphore::new(cores)) }
    }
}

/// The day, the party, the area, and the visitor if a table is held for them.
pub(super) type Key = (i32, u32, Option<String>, Option<String>);

/// The slots, with all that they were worked out from.
pub(super) struct Answer {
    pub(super) slots: Vec<TimeSlot>,
    /// A moment before the book was read.
    pub(super) read: Instant,
    pub(super) stamp: Stamp,
    pub(super) minute: i64,
    pub(super) venue: Arc<Venue>,
    pub(super) weather: Weather,
}

impl Times {
    pub(crate) async fn slot(&self, key: Key) -> Arc<Mutex<Option<Answer>>> {
        let mut answers = self.answers.lock().await;
        if answers.len() > MOST_KEPT {
            answers.retain(|_, slot| Arc::strong_count(slot) > 1);
        }
        Arc::clone(answers.entry(key).or_default())
    }
}
