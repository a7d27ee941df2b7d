//! The inn's book, at a moment that a test moves.

use base::time::Instant;
use booking::store::{HostStore, MemoryStore, StoreError};
use booking::{Booking, Command, Context, Decide, Record, Refusal, Request};
use pollster::block_on;
use restaurant::Venue;
use weather::Weather;

use crate::support::inn::{TEN_DAYS_BEFORE, inn_with};
use crate::support::{id, utc};

pub struct Inn {
    pub venue: Venue,
    pub store: MemoryStore,
    pub now: Instant,
    pub weather: Weather,
}

impl Inn {
    pub fn with(edits: &[(&str, &str)]) -> Self {
        Self {
            venue: inn_with(edits),
            store: MemoryStore::default(),
            now: utc(TEN_DAYS_BEFORE),
            weather: Weather::default(),
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context { venue: &self.venue, now: self.now, weather: &self.weather }
    }

    pub fn apply(&self, number: u128, command: &impl Decide) -> Result<Booking, Refusal> {
        block_on(self.store.apply(&id(number), command, self.context())).map_err(|error| match error {
            StoreError::Refused(refusal) => refusal,
            other => panic!("{other:?}"),
        })
    }

    pub fn book(&self, number: u128, request: Request) -> Result<Booking, Refusal> {
        self.apply(number, &Command::Book(request))
    }

    pub fn record(&self, number: u128) -> Record {
        block_on(self.store.record(&id(number))).unwrap().unwrap()
    }
}
