//! What the host can do to the book.

mod caution;
mod command;
mod entry;
mod form;
mod indoors;
mod placing;
mod restore;
mod sent;
mod staff;
mod stranded;

pub use command::{HostCommand, Swap};
pub use entry::Entry;
pub use form::Form;
pub use placing::Placing;
pub use restore::{check_shape, is_plain};
pub use sent::{Proposal, Review, Standing};
pub use staff::{SHORTEST_PASSPHRASE, StaffName, passphrase_problem};
pub use stranded::Stranded;
