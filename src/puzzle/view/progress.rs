//! The stars that have been won, kept in this browser.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::storage::{Slot, StorageError};
use crate::puzzle::rules::Progress;
use crate::ui::{Tone, notice};

/// The progress. When storage refuses, it still lasts until the player leaves the game.
#[derive(PartialEq)]
pub struct Kept {
    pub progress: Progress,
    trouble: Option<StorageError>,
}

/// A shipped level's name, and the moves that won it.
pub struct Win(pub &'static str, pub usize);

pub type ProgressHandle = UseReducerHandle<Kept>;

#[hook]
pub fn use_progress() -> ProgressHandle {
    use_reducer(Kept::load)
}

impl Kept {
    fn slot() -> Slot<Progress> {
        Slot::lasting("puzzle/progress")
    }

    fn load() -> Self {
        let stored = Self::slot().load();
        Self { trouble: stored.as_ref().err().copied(), progress: stored.ok().flatten().unwrap_or_default() }
    }

    /// Says so if stars are not being kept.
    pub fn warning(&self) -> Html {
        self.trouble.map(|why| notice(Tone::Info, format!("Stars will not be remembered: {why}."))).unwrap_or_default()
    }
}

impl Reducible for Kept {
    type Action = Win;

    fn reduce(self: Rc<Self>, Win(name, moves): Win) -> Rc<Self> {
        let mut progress = Self::load().progress;
        progress.merge(&self.progress);
        progress.record(name, moves);
        Rc::new(Self { trouble: Self::slot().save(&progress).err(), progress })
    }
}
