//! What the desk knows, apart from how it is drawn.

mod editing;
mod floor_command;
pub mod labels;
mod outcome;
mod screen;
mod toast;

pub use editing::{Editing, NotSaved};
pub use floor_command::FloorCommand;
pub use outcome::{failed_write, nothing_changed};
pub use screen::{Input, Modal, Screen};
pub use toast::Toast;
