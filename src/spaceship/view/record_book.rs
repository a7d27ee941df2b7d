//! The chosen length and the best scores, kept in the browser when it allows, and for this visit when it does not.

use yew::prelude::*;

use crate::platform::storage::{Slot, StorageError};
use crate::spaceship::rules::Records;

#[derive(Clone, PartialEq)]
pub struct RecordBook {
    pub records: Records,
    trouble: Option<StorageError>,
}

impl RecordBook {
    pub fn open() -> Self {
        let stored = slot().load();
        Self { trouble: stored.as_ref().err().copied(), records: stored.ok().flatten().unwrap_or_default() }
    }

    /// Makes a change and saves it, keeping any better score that another tab has saved.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Records) -> T) -> T {
        self.records.absorb(&Self::open().records);
        let answer = change(&mut self.records);
        self.trouble = slot().save(&self.records).err();
        answer
    }

    /// A line that says why nothing is being saved, if that is so.
    pub fn warning(&self) -> Html {
        let Some(why) = self.trouble else { return Html::default() };
        html! { <small class="quiet">{ format!("Best scores last only until you leave: {why}.") }</small> }
    }
}

fn slot() -> Slot<Records> {
    Slot::lasting("spaceship")
}
