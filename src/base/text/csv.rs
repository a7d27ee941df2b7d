//! Reads CSV as spreadsheets and people write it, and writes it for them.

use ::csv::{ReaderBuilder, Terminator, WriterBuilder};

use super::{Problems, decode, decode_within};
use crate::t;

pub use ::csv::Error;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// One row that is not blank.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// Its number in a spreadsheet, where a cell of several lines takes one row.
    pub number: usize,
    /// Its fields, trimmed, without the empty ones at the end. There is at least one.
    pub fields: Vec<String>,
}

/// The rows of a file, whatever its encoding, line ends and delimiter.
///
/// Blank rows, Excel's `sep=` line and empty columns on the left are dropped. Titles and headers
/// are left for the caller, which knows what a real row looks like.
pub fn rows(bytes: &[u8]) -> Result<Vec<Row>, Problems> {
    let text = decode(bytes)?;
    split(&text, delimiter(&text))
}

/// The rows of a file with its own limit, whose cells may hold several lines. There a stray quote could swallow whole
/// rows, so it is refused.
pub fn strict_rows(bytes: &[u8], limit: usize) -> Result<Vec<Row>, Problems> {
    let text = decode_within(bytes, limit)?;
    let delimiter = delimiter(&text.split('"').step_by(2).collect::<String>());
    split(&with_sound_quotes(&text, delimiter.into())?, delimiter)
}

/// The text without the spaces before each field, which would keep a quote from opening it.
fn with_sound_quotes(text: &str, delimiter: char) -> Result<String, Problems> {
    /// The last two know the line on which the quote was opened.
    #[derive(Clone, Copy)]
    enum Place {
        Start,
        Plain,
        Quoted(usize),
        Closed(usize),
    }
    let unclosed = |line| Problems::at(line, t!("a quote (\") opens a cell here, and is not closed at its end"));
    let mut sound = String::with_capacity(text.len());
    let mut place = Place::Start;
    let mut line = 1;
    for sign in text.chars() {
        place = match (place, sign) {
            (Place::Start, ' ') => continue,
            (Place::Start, '"') => Place::Quoted(line),
            (Place::Quoted(opened), '"') => Place::Closed(opened),
            (Place::Quoted(opened), _) | (Place::Closed(opened), '"') => Place::Quoted(opened),
            _ if sign == delimiter || sign == '\n' => Place::Start,
            (Place::Closed(opened), _) if opened < line && sign != ' ' => return Err(unclosed(opened)),
            _ => Place::Plain,
        };
        line += usize::from(sign == '\n');
        sound.push(sign);
    }
    if let Place::Quoted(opened) = place { Err(unclosed(opened)) } else { Ok(sound) }
}

fn split(text: &str, delimiter: u8) -> Result<Vec<Row>, Problems> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let mut rows = Vec::new();
    let mut lines_within_cells = 0;
    for record in reader.from_reader(text.as_bytes()).records() {
        let record =
            record.map_err(|error| Problems::whole_file(t!("broken CSV: {error}", error = error.to_string())))?;
        let mut fields: Vec<_> = record.iter().map(|field| field.trim().to_owned()).collect();
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        let Some(position) = record.position() else { continue };
        // A record's position is that of any blank lines before it.
        let blanks = text.as_bytes()[position.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = position.line() as usize + blanks;
        let number = line - lines_within_cells;
        lines_within_cells += record.iter().map(|field| field.matches('\n').count()).sum::<usize>();
        if line == 1 && fields.first().is_some_and(|first| first.starts_with("sep=")) {
            lines_within_cells += 1;
        } else if !fields.is_empty() {
            rows.push(Row { line, number, fields });
        }
    }
    Ok(without_margin(rows))
}

/// The rows without the empty columns on their left.
pub fn without_margin(mut rows: Vec<Row>) -> Vec<Row> {
    let margin = rows.iter().filter_map(|row| row.fields.iter().position(|field| !field.is_empty())).min();
    rows.iter_mut().for_each(|row| drop(row.fields.drain(..margin.unwrap_or(0))));
    rows
}

/// The delimiter found, outside quotes, on the most lines. A comma loses a tie: it may be a decimal one.
fn delimiter(text: &str) -> u8 {
    let lines_with = |&delimiter: &u8| {
        let has_it = |line: &&str| line.split('"').step_by(2).any(|unquoted| unquoted.as_bytes().contains(&delimiter));
        text.lines().take(100).map(str::trim).filter(has_it).count()
    };
    DELIMITERS.into_iter().filter(|delimiter| lines_with(delimiter) > 0).max_by_key(lines_with).unwrap_or(b',')
}

/// Writes a file in UTF-8, with the byte-order mark that Excel looks for.
pub fn write(header: &[&str], records: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>, Error> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{FEFF}"));
    writer.write_record(header)?;
    for record in records {
        writer.write_record(record.into_iter().map(as_text))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// A cell with an apostrophe in front, if a spreadsheet would otherwise run it as a formula.
pub fn as_text(cell: String) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dialect_reads_the_same() {
        for (file, lines) in [
            ("a,\"1,5\"\nb c,2", [1, 2]),
            ("\u{FEFF}a;1,5;;\r\n;;\r\n\r\nb c; 2\r\n", [1, 4]),
            ("sep=;\n;a;1,5\n;b c;2\n", [2, 3]),
            ("\n\na\t1,5\n\"b c\"\t2\t", [3, 4]),
            ("a,\"1,5\"\t\nb c,2\t\n", [1, 2]),
        ] {
            let hidden = usize::from(file.starts_with("sep="));
            let row =
                |line, fields: [&str; 2]| Row { line, number: line - hidden, fields: fields.map(String::from).into() };
            assert_eq!(rows(file.as_bytes()), Ok(vec![row(lines[0], ["a", "1,5"]), row(lines[1], ["b c", "2"])]));
        }
    }
}
