//! A relative of the level file that names its cells in reading order: `Wall|RedBox|Empty`.

use base::text::{Problems, quoted};

use super::word::Word;
use crate::rules::{Cell, Level};

/// The content that a word names, in any letter case.
pub fn cell(word: &str) -> Option<Cell> {
    let named = Cell::all().find(|cell| cell.label().replace(' ', "").eq_ignore_ascii_case(word));
    named.or(word.eq_ignore_ascii_case("empty").then_some(Cell::Empty))
}

pub fn read(bare: Level, words: &[Word], last_line: usize) -> Result<Level, Problems> {
    let mut level = bare.clone();
    let mut problems = Problems::default();
    for ((place, _), Word { line, text }) in bare.cells().zip(words) {
        match cell(text) {
            Some(cell) => level[place] = cell,
            None => problems.add(*line, format!("expected a name like Empty, Wall or RedBox, not {}", quoted(text))),
        }
    }
    let rows = bare.rows();
    let columns = bare.columns();
    let wanted = bare.cells().count();
    if words.len() != wanted {
        problems.add(last_line, format!("{} cells are named, but a {rows} × {columns} grid has {wanted}", words.len()));
    }
    problems.or(level)
}
