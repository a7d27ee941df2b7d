//! Components and hooks that more than one feature uses, with all of `markup`.

mod confirm;
mod dialog;
mod dish_options;
mod first_screen;
mod hooks;
mod open_file;
pub mod plan;
mod qr_code;
mod save_file;
mod send_links;
mod setup_list;
mod share_link;
pub(crate) mod sign_in;
mod staff_language;
mod stepper;
pub mod task;
mod watched;

pub use confirm::Confirm;
pub use dialog::Dialog;
pub use dish_options::{DishOptions, quantity};
pub use first_screen::{use_rows, use_rows_ahead};
pub use hooks::{Loading, setter, use_is_mounted, use_loaded, use_location, use_restart_on_move, use_title, value_of};
pub use markup::*;
pub use open_file::{OpenFile, choose_file};
pub use plan::furniture::view;
pub use plan::{FloorPlan, Spot, words};
pub use qr_code::QrCode;
pub use save_file::SaveFile;
pub use send_links::{send_links, text_link};
pub use setup_list::setup_list;
pub use share_link::{ShareButton, ShareLink};
pub use sign_in::{SignIn, saved_session};
pub use staff_language::{LanguagePicker, StaffLanguage, missing_language};
pub use stepper::Stepper;
pub use task::{Task, trouble, use_task};
pub use watched::use_watched;
