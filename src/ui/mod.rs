//! Components and hooks that more than one feature uses.

mod console;
mod dialog;
mod hooks;
mod icon;
mod language;
mod notice;
mod open_file;
mod save_file;
mod share_link;
mod shared;
mod sound_control;
mod stepper;
mod title_card;

pub use console::Console;
pub use dialog::Dialog;
pub use hooks::{Loading, typed, use_loaded, use_location};
pub use icon::Icon;
pub use language::with_languages;
pub use notice::{Tone, file_problems, notice, phone_link, waiting};
pub use open_file::OpenFile;
pub use save_file::SaveFile;
pub use share_link::ShareLink;
pub use shared::Shared;
pub use sound_control::SoundControl;
pub use stepper::Stepper;
pub use title_card::{Control, TitleCard};
