//! Which cell each three numbers are about. Some programs count from 1, and some put the column first.

use std::collections::BTreeMap;

use base::text::{Problems, quoted};

use super::word::Word;
use crate::rules::{Level, Place};

/// One cell of a file, before its content is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub place: Place,
    pub code: u32,
    /// The line of the code.
    pub line: usize,
}

#[derive(Clone, Copy)]
struct Layout {
    first: u32,
    is_column_first: bool,
}

impl Layout {
    const OURS: Self = Self { first: 0, is_column_first: false };
    const ALL: [Self; 4] = [
        Self::OURS,
        Self { first: 1, is_column_first: false },
        Self { first: 0, is_column_first: true },
        Self { first: 1, is_column_first: true },
    ];

    fn row_and_column(self, &[one, other, _]: &[u32; 3]) -> (u32, u32) {
        if self.is_column_first { (other, one) } else { (one, other) }
    }

    fn place(self, numbers: &[u32; 3], grid: &Level) -> Option<Place> {
        let (row, column) = self.row_and_column(numbers);
        let within = |number: u32, side| u8::try_from(number.checked_sub(self.first)?).ok().filter(|&at| at < side);
        Some(Place { row: within(row, grid.rows())?, column: within(column, grid.columns())? })
    }
}

/// Every cell of the grid, once each. A whole grid fits only one layout, but for a square's mirror image.
pub fn read(grid: &Level, words: &[Word], last_line: usize) -> Result<Vec<Entry>, Problems> {
    let numbers = numbers(words)?;
    let rows = grid.rows();
    let columns = grid.columns();
    let wanted = grid.cells().count();
    let (triples, rest) = numbers.as_chunks::<3>();
    let misfits = |layout: &Layout| triples.iter().filter(|triple| layout.place(triple, grid).is_none()).count();
    let layout = Layout::ALL.into_iter().min_by_key(misfits).unwrap_or(Layout::OURS);

    let mut problems = Problems::default();
    let mut entries = BTreeMap::new();
    for (triple, words) in triples.iter().zip(words.chunks(3)) {
        let (row, column) = layout.row_and_column(triple);
        let fault = match layout.place(triple, grid) {
            None => format!("is outside a grid of {rows} × {columns}, counted from {}", layout.first),
            Some(place) => match entries.insert(place, Entry { place, code: triple[2], line: words[2].line }) {
                Some(earlier) => format!("was already given its content on line {}", earlier.line),
                None => continue,
            },
        };
        problems.add(words[0].line, format!("row {row}, column {column} {fault}"));
        // After a lost or doubled line, every later cell would be reported too.
        if !rest.is_empty() {
            problems.add(words[0].line, "a number may be missing or doubled, here or just before".into());
            return Err(problems);
        }
    }
    if triples.len() < wanted {
        let found = triples.len();
        problems.add(
            last_line,
            format!(
                "the file ends after {found} of the {wanted} cells of a {rows} × {columns} grid. \
                 Each cell is three numbers: its row, column and content"
            ),
        );
    } else if !rest.is_empty() {
        problems.add(last_line, format!("there is more after the {wanted} cells of a {rows} × {columns} grid"));
    }
    problems.or(entries.into_values().collect())
}

fn numbers(words: &[Word]) -> Result<Vec<u32>, Problems> {
    let mut problems = Problems::default();
    let mut numbers = Vec::new();
    for Word { line, text } in words {
        match text.parse() {
            Ok(number) => numbers.push(number),
            Err(_) => problems.add(*line, format!("expected a row, column or content from 0 up, not {}", quoted(text))),
        }
    }
    problems.or(numbers)
}
