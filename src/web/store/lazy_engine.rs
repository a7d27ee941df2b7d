//! The seating engine for a guest's page, which stays out of its first download.

use seating::{Engine, NoRoom, fits_at_a_glance};

use crate::platform::later::Later;

static LATER: Later<Engine> = Later::new();

/// The engine or, until that has arrived, one that finds only the room that moves no one.
pub fn get() -> Engine {
    LATER.get().unwrap_or(Engine {
        seat: |_, _| Err(NoRoom::OutOfBudget),
        fits: |places, parties| fits_at_a_glance(places, parties) == Some(true),
    })
}

/// Whether it has arrived.
pub fn is_here() -> bool {
    LATER.get().is_some()
}

/// Fills the slot. Only `link_later` may call it.
pub fn link() {
    LATER.link(Engine::LINKED);
}

/// Fetches it, and says whether it has arrived.
pub async fn load() -> bool {
    LATER.load().await.is_ok()
}
