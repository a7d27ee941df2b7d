//! A relative of the level file that draws its grid: the size, and then a line of contents for each row.

use base::text::{Problems, count, quoted};

use super::layout::Entry;
use super::word::Word;
use crate::rules::Level;

/// The grid's cells, or `None` if the file does not look like this.
pub fn read(grid: &Level, words: &[Word], last_line: usize) -> Option<Result<Vec<Entry>, Problems>> {
    let (rows, columns) = (usize::from(grid.rows()), usize::from(grid.columns()));
    let lines: Vec<_> = words.chunk_by(|one, next| one.line == next.line).collect();
    let drawn: Vec<Vec<Word>> = if is_run_of_digits(words.first()?.text, columns) {
        words.iter().map(|&word| signs(word)).collect()
    } else if lines.len() == rows && is_spaced_grid(&lines, columns) {
        lines.iter().map(|line| line.to_vec()).collect()
    } else {
        return None;
    };

    let mut problems = Problems::default();
    for row in drawn.iter().filter(|row| row.len() != columns) {
        let found = count(row.len(), "digit", "digits");
        problems
            .add(row[0].line, format!("this row has {found}, but a {rows} × {columns} grid needs one for each column"));
    }
    if drawn.len() != rows {
        let found = count(drawn.len(), "row", "rows");
        problems.add(last_line, format!("the file has {found} of digits, but a {rows} × {columns} grid has {rows}"));
    }
    let mut entries = Vec::new();
    for ((place, _), &Word { line, text }) in grid.cells().zip(drawn.iter().flatten()) {
        match text.parse() {
            Ok(code) => entries.push(Entry { place, code, line }),
            Err(_) => problems.add(line, format!("expected a content from 0 up, not {}", quoted(text))),
        }
    }
    Some(problems.or(entries))
}

/// A list of cells starts with a row's number, which has at most two digits.
fn is_run_of_digits(word: &str, columns: usize) -> bool {
    word.bytes().all(|sign| sign.is_ascii_digit()) && (word.len() > 2 || (word.len(), columns) == (2, 2))
}

fn signs(word: Word) -> Vec<Word> {
    word.text.split_inclusive(|_| true).map(|text| Word { text, ..word }).collect()
}

/// A list of cells that was cut short has the same shape if there are one or three columns, and must not be taken for
/// one.
fn is_spaced_grid(lines: &[&[Word]], columns: usize) -> bool {
    let places: Vec<_> =
        lines.iter().map(|line| line.iter().take(2).map(|word| word.text).collect::<Vec<_>>()).collect();
    let is_a_list = || (1..places.len()).all(|later| !places[..later].contains(&places[later]));
    let could_be_a_list = columns == 1 || (columns == 3 && is_a_list());
    lines.iter().all(|line| line.len() == columns) && !could_be_a_list
}
