//! The seating engine for a guest's page, which stays out of its first download.

use std::cell::Cell;

use seating::{Engine, NoRoom, fits_at_a_glance};

use crate::platform::later::Later;

static LATER: Later<Engine> = Later::new();

thread_local! {
    static WAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

/// Until it is loaded it finds only the room that moves no one, and [`was_missed`] says if there might be more.
pub const ENGINE: Engine = Engine {
    seat: |places, parties| (here().ok_or(NoRoom::OutOfBudget)?.seat)(places, parties),
    fits: |places, parties| {
        fits_at_a_glance(places, parties).unwrap_or_else(|| here().is_some_and(|engine| (engine.fits)(places, parties)))
    },
};

/// Fills the slot. Only `link_later` may call it.
pub fn link() {
    LATER.link(Engine::LINKED);
}

/// Whether it has been asked in vain since this was last called.
pub fn was_missed() -> bool {
    WAS_MISSED.take()
}

/// Whether it has arrived.
pub async fn load() -> bool {
    LATER.load().await.is_ok()
}

fn here() -> Option<Engine> {
    let engine = LATER.get();
    WAS_MISSED.set(WAS_MISSED.get() || engine.is_none());
    engine
}
