//! The seating engine for a guest's page, which stays out of its first download.

use std::cell::{Cell, OnceCell};

use serde::de::DeserializeOwned;

use crate::booking::seating::{Engine, NoRoom, Party, Place, Plan};
use crate::json;
use crate::platform::bundle::Library;

thread_local! {
    static LIBRARY: OnceCell<Library> = const { OnceCell::new() };
    static WAS_MISSED: Cell<bool> = const { Cell::new(false) };
}

/// Until it is loaded it finds no room, and [`was_missed`] says so.
pub const ENGINE: Engine = Engine {
    seat: |places, parties| ask::<Option<Plan>>(false, places, parties).flatten().ok_or(NoRoom::OutOfBudget),
    fits: |places, parties| ask(true, places, parties).unwrap_or(false),
};

/// Whether it has been asked in vain since this was last called.
pub fn was_missed() -> bool {
    WAS_MISSED.take()
}

/// Whether it has arrived.
pub async fn load() -> bool {
    Library::load("seating").await.map(|library| LIBRARY.with(|cell| drop(cell.set(library)))).is_some()
}

fn ask<Answer: DeserializeOwned>(is_yes_or_no: bool, places: &[Place], parties: &[Party]) -> Option<Answer> {
    let answer = LIBRARY.with(|library| library.get()?.ask(&json::write(&(is_yes_or_no, places, parties))));
    WAS_MISSED.set(WAS_MISSED.get() || answer.is_none());
    json::decode(answer?)
}
