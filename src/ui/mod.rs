//! Components and hooks that more than one feature uses.

mod button;
mod confirm;
mod console;
mod dialog;
mod hooks;
mod icon;
mod keys;
mod language;
mod notice;
mod open_file;
mod save_file;
mod share_link;
mod shared;
mod sound_control;
mod stepper;
mod title_card;
mod top_bar;

pub use button::{button, link, tool_button};
pub use confirm::Confirm;
pub use console::Console;
pub use dialog::Dialog;
pub use hooks::{Loading, setter, typed, use_loaded, use_location, use_restart_on_move, use_title};
pub use icon::Icon;
pub use keys::{shortcuts, use_keys};
pub use language::with_languages;
pub use notice::{Tone, cannot_open, file_problems, notice, phone_link, pictures_missing, waiting};
pub use open_file::OpenFile;
pub use save_file::SaveFile;
pub use share_link::{ShareButton, ShareLink};
pub use shared::Shared;
pub use sound_control::SoundControl;
pub use stepper::Stepper;
pub use title_card::{Control, TitleCard};
pub use top_bar::TopBar;
