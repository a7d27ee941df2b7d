//! What is said of a row.

use std::fmt;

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

/// `row 7 (Ada Sample)`.
impl fmt::Display for RowName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.guest.as_str() {
            "" => write!(f, "row {}", self.number),
            guest => write!(f, "row {} ({})", self.number, quoted(guest).trim_matches('"')),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.outcome {
            RowOutcome::LeftOut => "left out: ",
            RowOutcome::NeedsTable => "needs a table: ",
            RowOutcome::Noted => "",
        };
        write!(f, "{}: {outcome}{}", self.row, self.words)
    }
}
