//! Where the browser keeps an editor's [`Drafts`]: the latest in one slot, and the rest in another.

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};
use web::platform::storage::{Slot, StorageError};

use crate::drafts::Drafts;

#[derive(Serialize, Deserialize)]
struct Earlier<T>(Vec<T>);

impl<T: Versioned> Versioned for Earlier<T> {
    const VERSION: u32 = T::VERSION;

    fn migrate(version: u32, data: &serde_json::Value) -> Option<Self> {
        data.as_array()?.iter().map(|draft| T::migrate(version, draft)).collect::<Option<_>>().map(Self)
    }
}

/// The drafts of one designer, kept in the browser.
pub struct DraftShelf<T> {
    latest: Slot<T>,
    earlier: Slot<Earlier<T>>,
}

impl<T: Versioned + Clone + PartialEq> DraftShelf<T> {
    /// The shelf that is stored under a name.
    pub fn named(name: &str) -> Self {
        Self { latest: Slot::lasting(name), earlier: Slot::lasting(&format!("{name}/earlier")) }
    }

    /// Every draft that can be read, the latest first.
    pub fn all(&self) -> Vec<T> {
        let earlier = self.earlier.load().ok().flatten().into_iter().flat_map(|Earlier(drafts)| drafts);
        self.latest.load().ok().flatten().into_iter().chain(earlier).collect()
    }

    /// Why nothing can be stored, if that is known already.
    pub fn trouble(&self) -> Option<StorageError> {
        self.latest.load().and(self.earlier.load()).err()
    }

    /// Stores a change, as [`Drafts::revise`] makes it.
    pub fn revise(&self, before: Option<&T>, after: &T) -> Result<(), StorageError> {
        self.trouble().map_or(Ok(()), Err)?;
        let mut drafts = Drafts(self.all());
        drafts.revise(before, after.clone());
        // In this order, a full store loses the change and not the draft that was the latest.
        self.earlier.save(&Earlier(drafts.0.split_off(1)))?;
        self.latest.save(after)
    }
}
