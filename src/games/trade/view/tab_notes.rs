//! Notes in Web Storage, which can be written in the instant that a page closes.
//!
//! They only save waiting. Without them, the roll call finds a closed tab and the title card offers its players.

use base::versioned::Versioned;
use serde::{Deserialize, Serialize};
use web::platform::storage::Slot;

use crate::rules::TabId;

const MOST_CLOSED: usize = 16;

/// What this tab needs in order to carry on after a reload.
#[derive(Serialize, Deserialize)]
pub struct LastVisit {
    pub tab: TabId,
    /// Which of its players had the screen.
    pub active: Option<String>,
}

impl Versioned for LastVisit {
    const VERSION: u32 = 1;
}

impl LastVisit {
    pub fn load() -> Option<Self> {
        Self::slot().load().ok().flatten()
    }

    pub fn save(&self) {
        let _ = Self::slot().save(self);
    }

    fn slot() -> Slot<Self> {
        Slot::for_this_tab("trade/tab")
    }
}

/// The tabs that closed lately. The last to close has nobody to tell but the next to open.
#[derive(Default, Serialize, Deserialize)]
pub struct Closed(pub Vec<TabId>);

impl Versioned for Closed {
    const VERSION: u32 = 1;
}

impl Closed {
    pub fn load() -> Self {
        Self::slot().load_or_default()
    }

    pub fn note(tab: TabId, is_closed: bool) {
        let others = Self::load().0.into_iter().filter(|&other| other != tab);
        let _ =
            Self::slot().save(&Self(is_closed.then_some(tab).into_iter().chain(others).take(MOST_CLOSED).collect()));
    }

    fn slot() -> Slot<Self> {
        Slot::lasting("trade/closed")
    }
}
