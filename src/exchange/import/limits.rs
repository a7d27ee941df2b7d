//! How wide a sheet may be.

use base::t;
use base::text::Problems;

pub(super) const MOST_COLUMNS: usize = 200;

pub(super) fn too_wide(line: usize) -> Problems {
    Problems::at(
        line,
        t!(
            "a spreadsheet may have at most {count} column" | "a spreadsheet may have at most {count} columns",
            count = MOST_COLUMNS
        ),
    )
}
