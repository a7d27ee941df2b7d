//! Components and hooks that more than one feature uses.

mod button;
mod choices;
mod confirm;
mod dialog;
mod dish_options;
mod fact;
mod first_screen;
mod hooks;
mod icon;
mod language;
mod later;
mod notice;
mod open_file;
pub(crate) mod plan;
mod qr_code;
mod save_file;
mod send_links;
mod setup_list;
mod share_link;
mod shared;
pub(crate) mod sign_in;
mod stepper;
pub(crate) mod task;
mod watched;

pub use button::{button, link, tool_button};
pub(crate) use choices::{allergen_chips, check_chip, choices};
pub use confirm::Confirm;
pub use dialog::Dialog;
pub(crate) use dish_options::{DishOptions, quantity};
pub(crate) use fact::{fact, fact_with};
pub(crate) use first_screen::{use_rows, use_rows_ahead};
pub(crate) use hooks::use_is_mounted;
pub use hooks::{Loading, setter, typed, use_loaded, use_location, use_restart_on_move, use_title, value_of};
pub use icon::Icon;
pub use language::with_languages;
pub(crate) use later::when_here;
pub(crate) use notice::not_in_a_frame;
pub use notice::{Tone, cannot_open, file_problems, notice, phone_link, pictures_missing, waiting};
pub use open_file::OpenFile;
pub(crate) use open_file::choose_file;
pub(crate) use qr_code::QrCode;
pub use save_file::SaveFile;
pub(crate) use send_links::{send_links, text_link};
pub(crate) use setup_list::setup_list;
pub use share_link::{ShareButton, ShareLink};
pub use shared::Shared;
pub use stepper::Stepper;
pub(crate) use watched::use_watched;

#[doc(hidden)]
pub use crate::games::shared::ui::{Console, Control, SoundControl, TitleCard, TopBar, shortcuts, use_keys};
