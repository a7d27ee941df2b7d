//! The backup file, and restoring one.

mod archive;
mod batch;
pub mod parts;
mod preview;

pub use archive::{Archive, BACKUP_LIMIT};
pub use batch::Batch;
pub use preview::Outcome;
