//! How wide a sheet may be.

use base::text::Problems;

pub(super) const MOST_COLUMNS: usize = 200;

pub(super) fn too_wide(line: usize) -> Problems {
    Problems::at(line, format!("a spreadsheet may have at most {MOST_COLUMNS} columns"))
}
