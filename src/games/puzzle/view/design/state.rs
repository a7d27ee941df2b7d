//! What the designer holds, and the messages that change it.

use gloo::events::EventListener;
use web::platform::storage::StorageError;
use web::ui::Tone;

use crate::rules::{Cell, Design, Level, Place};

pub enum Message {
    Choose(Cell),
    Paint(Place),
    Erase(Place),
    Lift,
    DropStroke,
    Undo,
    Redo,
    /// Asks before a design is replaced, unless a file has it.
    Offer(Successor, Level),
    Abandon(bool),
    Saved,
    /// Turns to another of the stored designs. The present one stays among them.
    Resume(Level),
    Say(Tone, String),
    /// Any message takes the news away. This one does nothing else.
    Dismiss,
    Try(bool),
}

/// What would take a design's place.
pub enum Successor {
    EmptyGrid,
    PlayedLevel,
    /// Of this name.
    File(String),
}

pub struct Designer {
    pub(super) design: Design,
    pub(super) tool: Cell,
    /// What will replace the design if the visitor agrees.
    pub(super) offer: Option<(Successor, Level)>,
    /// The level that was last saved or opened.
    pub(super) filed: Option<Level>,
    pub(super) is_trying: bool,
    pub(super) news: Option<(Tone, String)>,
    pub(super) storage_trouble: Option<StorageError>,
    /// Absent while the level is being played, which has keys of its own.
    pub(super) keys: Option<[EventListener; 2]>,
}
