//! What is said of a row.

use std::fmt;

use base::t;
use base::text::quoted;

/// A row, as the host finds it in their spreadsheet.
#[derive(Clone, Debug, PartialEq)]
pub struct RowName {
    /// Its number there, from 1.
    pub number: usize,
    /// The name in it, which may be empty.
    pub guest: String,
}

/// Something to say about a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// Which row.
    pub row: RowName,
    /// What became of the row.
    pub outcome: RowOutcome,
    /// What and why.
    pub words: String,
}

/// What became of a row that has a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowOutcome {
    /// It cannot be read as a booking.
    LeftOut,
    /// It is kept, and flagged for the host.
    NeedsTable,
    /// Nothing need be done, but it is worth a look.
    Noted,
}

impl RowName {
    /// `Row 7 (Ada Sample)`, to start a line.
    pub fn title(&self) -> String {
        self.with_guest(t!("Row {number}", number = self.number))
    }

    fn with_guest(&self, row: String) -> String {
        match self.guest.as_str() {
            "" => row,
            guest => format!("{row} ({})", quoted(guest).trim_matches('"')),
        }
    }
}

/// `row 7 (Ada Sample)`.
impl fmt::Display for RowName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.with_guest(t!("row {number}", number = self.number)))
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, remark) = (self.row.to_string(), &self.words);
        f.write_str(&match self.outcome {
            RowOutcome::LeftOut => t!("{row}: left out: {remark}", row, remark),
            RowOutcome::NeedsTable => t!("{row}: needs a table: {remark}", row, remark),
            RowOutcome::Noted => t!("{row}: {remark}", row, remark),
        })
    }
}
