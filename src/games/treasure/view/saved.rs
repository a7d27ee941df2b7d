//! What the browser remembers: the tombs that were built, and the challenges won.

use base::versioned::Versioned;
use kit::platform::DraftShelf;
use serde::{Deserialize, Serialize};
use web::platform::storage::{Slot, StorageError};

use crate::rules::{CHALLENGES, Challenge, Tomb};

/// A tomb, stored as its file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Built(pub Tomb);

impl Versioned for Built {
    const VERSION: u32 = 1;
}

impl Built {
    pub(crate) fn shelf() -> DraftShelf<Self> {
        DraftShelf::named("treasure/tomb")
    }
}

impl From<Built> for String {
    fn from(Built(tomb): Built) -> Self {
        tomb.to_csv()
    }
}

impl TryFrom<String> for Built {
    type Error = &'static str;

    fn try_from(file: String) -> Result<Self, Self::Error> {
        Tomb::read(file.as_bytes()).map(Self).map_err(|_| "not a tomb")
    }
}

/// The names of the challenges that have been won.
#[derive(Default, Serialize, Deserialize)]
pub struct Wins(Vec<String>);

impl Versioned for Wins {
    const VERSION: u32 = 1;
}

impl Wins {
    /// None, if they cannot be read. [`Self::record`] then says why.
    pub fn load() -> Self {
        Self::slot().load_or_default()
    }

    pub fn record(challenge: &Challenge) -> Result<(), StorageError> {
        let mut wins = Self::load();
        if !wins.has(challenge) {
            wins.0.push(challenge.name.into());
        }
        Self::slot().save(&wins)
    }

    pub fn has(&self, challenge: &Challenge) -> bool {
        self.0.iter().any(|name| name == challenge.name)
    }

    /// The index of the first challenge still to be won, or else of the first.
    pub fn next(&self) -> usize {
        CHALLENGES.iter().position(|challenge| !self.has(challenge)).unwrap_or(0)
    }

    fn slot() -> Slot<Self> {
        Slot::lasting("treasure/wins")
    }
}
