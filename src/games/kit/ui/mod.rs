//! Components and hooks that more than one game uses.

mod arrow;
mod console;
mod keys;
mod screen;
mod sound_control;
mod title_card;
mod top_bar;

pub use super::platform::input::Cover;
pub use arrow::arrow;
pub use console::Console;
pub use keys::{shortcuts, use_keys, use_undo_key};
pub use screen::{Screen, use_back, use_fresh_press};
pub use sound_control::SoundControl;
pub use title_card::{Control, TitleCard};
pub use top_bar::TopBar;
