//! The file that the owner has chosen, with their answers about it.

use exchange::import::Sheet;

/// A spreadsheet that has been opened.
pub(crate) struct Chosen {
    pub(super) name: String,
    pub(super) sheet: Sheet,
}
