//! What the host can do to the book.

mod caution;
mod command;
mod event;
mod form;
mod indoors;
mod placing;
mod recall;
mod restore;
mod seat;
mod sent;
mod staff;

pub use caution::Caution;
pub use command::HostCommand;
pub use event::CancelEvent;
pub use form::HostForm;
pub use placing::Placing;
pub use restore::{check_shape, is_plain};
pub use sent::{Proposal, Review, Standing, Warning};
pub use staff::{LONGEST_NAME, LONGEST_PASSPHRASE, SHORTEST_PASSPHRASE, StaffName, StaffProblem, passphrase_problem};
