//! A level as a short code for links: `v1-3-4-5xroR4x` is a version, rows, columns and runs of cells.

use base::versioned::Versioned;

use super::{Cell, Level, Side};

const VERSION: &str = "v1";

/// Why a code holds no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLink {
    /// Its version is unknown.
    #[error("This link was made by a newer version of the game.")]
    Newer,
    /// It does not spell a whole grid.
    #[error("This link is damaged or was cut short. Ask for it to be sent again.")]
    Damaged,
}

impl Level {
    /// Its code, which needs no escaping in an address.
    pub fn code(&self) -> String {
        let mut code = format!("{VERSION}-{}-{}-", self.rows(), self.columns());
        let cells: Vec<_> = self.cells().map(|(_, cell)| cell).collect();
        for run in cells.chunk_by(Cell::eq) {
            if run.len() > 1 {
                code.push_str(&run.len().to_string());
            }
            code.push(run[0].letter());
        }
        code
    }

    /// The level that a code spells.
    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let is_later =
            |version: &str| version.strip_prefix('v').and_then(|number| number.parse::<u32>().ok()) > Some(1);
        match code.splitn(4, '-').collect::<Vec<_>>()[..] {
            [VERSION, rows, columns, runs] => unpack(rows, columns, runs).ok_or(BadLink::Damaged),
            [version, ..] if is_later(version) => Err(BadLink::Newer),
            _ => Err(BadLink::Damaged),
        }
    }
}

fn unpack(rows: &str, columns: &str, runs: &str) -> Option<Level> {
    let mut cells = Vec::new();
    for run in runs.split_inclusive(|sign: char| !sign.is_ascii_digit()) {
        let mut signs = run.chars();
        let cell = Cell::of_letter(signs.next_back()?)?;
        let length: u16 = if signs.as_str().is_empty() { 1 } else { signs.as_str().parse().ok()? };
        let total = cells.len() + usize::from(length);
        if total > usize::from(Side::MOST).pow(2) {
            return None;
        }
        cells.resize(total, cell);
    }
    Level::filled(rows.parse().ok()?, columns.parse().ok()?, cells)
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.code()
    }
}

impl TryFrom<String> for Level {
    type Error = BadLink;

    fn try_from(code: String) -> Result<Self, BadLink> {
        Self::from_code(&code)
    }
}

/// The designer's draft.
impl Versioned for Level {
    const VERSION: u32 = 1;
}
