//! The level file: one number a line. Rows, columns, then the row, column and content of each cell.

mod codes;
mod layout;
mod named;
mod rows;
mod word;

pub use codes::{Key, NotRead, Unmapped};

use base::text::{Problems, decode, quoted};

use super::{Level, Side};
use word::Word;

/// Said when a file is something else altogether.
const EXPECTED: &str = "A level has one number a line: rows, columns, then the row, column and content of each cell";

/// The largest level has 7,502 values. A file with many more is refused without reading on.
const MOST_WORDS: usize = 10_000;

/// The text of a level's file.
pub fn write(level: &Level) -> String {
    let cells = level.cells().flat_map(|(place, cell)| [place.row, place.column, codes::code(cell)]);
    [level.rows(), level.columns()].into_iter().chain(cells).map(|number| format!("{number}\n")).collect()
}

/// Reads a level, as this game or one of its relatives wrote it.
pub fn read(bytes: &[u8]) -> Result<Level, NotRead> {
    let text = decode(bytes)?;
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
    let mut lines = lines.filter(|(_, line)| values(line).next().is_some()).peekable();
    let mut title = None;
    while let Some(line) = lines.next_if(|(_, line)| line.contains(char::is_alphabetic)) {
        title.get_or_insert(line);
    }
    let words = lines.flat_map(|(line, text)| values(text).map(move |text| Word { line, text }));
    read_words(&words.take(MOST_WORDS + 1).collect::<Vec<_>>()).map_err(|mut failure| {
        if let (NotRead::Bad(problems), Some((line, title))) = (&mut failure, title) {
            problems.add(line, format!("{} is not a number, so it was taken for a title", quoted(title.trim())));
        }
        failure
    })
}

/// Spreadsheets add separators, quotes and a decimal place.
fn values(line: &str) -> impl Iterator<Item = &str> {
    let values = line.split(|sign: char| sign.is_whitespace() || ",;|\"\u{FEFF}".contains(sign));
    values.filter(|value| !value.is_empty()).map(|value| match value.split_once('.') {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|digit| digit == b'0') => whole,
        _ => value,
    })
}

fn read_words(words: &[Word]) -> Result<Level, NotRead> {
    let [rows, columns, cells @ ..] = words else {
        return Err(
            Problems::at(1, format!("the file does not give a number of rows and of columns. {EXPECTED}")).into()
        );
    };
    let side = |name: &str, word: &Word| {
        word.text
            .parse::<Side>()
            .map_err(|fault| Problems::at(word.line, format!("the number of {name} {fault}. {EXPECTED}")))
    };
    let last_line = words[words.len() - 1].line;
    let bare = Level::empty(side("rows", rows)?, side("columns", columns)?);
    if words.len() > MOST_WORDS {
        Err(Problems::at(last_line, "there are more values than a level of 50 rows and 50 columns has").into())
    } else if cells.first().is_some_and(|word| named::cell(word.text).is_some()) {
        Ok(named::read(bare, cells, last_line)?)
    } else {
        let entries = rows::read(&bare, cells, last_line).unwrap_or_else(|| layout::read(&bare, cells, last_line))?;
        codes::interpret(bare, entries)
    }
}
