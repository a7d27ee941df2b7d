//! A spreadsheet's header and rows, and what must be known before they can be read.

use std::cmp::Reverse;
use std::fmt;

use super::cells::Cells;
use super::dates::Moment;
use super::{Column, DateOrder};
use crate::text::csv::{self, Row};
use crate::text::{Problems, quoted, sentence_list};
use crate::time::Date;

/// The largest spreadsheet that is read, in bytes.
pub const SHEET_LIMIT: usize = 16 * 1024 * 1024;
const MOST_ROWS: usize = 50_000;
const MOST_COLUMNS: usize = 200;
/// The header is among so many rows.
const MOST_ABOVE: usize = 30;
const NEEDED: [Column; 3] = [Column::Date, Column::Time, Column::Guests];
/// How a workbook of Excel, Numbers or LibreOffice starts.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

/// A spreadsheet of bookings.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What each column is called.
    pub headings: Vec<String>,
    /// What each holds, if it is to be read. It starts as the headings suggest, and may be set by hand.
    pub columns: Vec<Option<Column>>,
    /// The line of the header, or else of the first row.
    pub first_line: usize,
    rows: Vec<Row>,
}

/// What must be answered before a sheet can be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Which columns hold these?
    Columns(Vec<Column>),
    /// Does the day or the month come first? No row settles it, or rows disagree.
    DateOrder {
        /// The line of a date that could be either.
        line: usize,
        /// That date, as it is written.
        written: String,
        /// It, if the day comes first.
        day_first: Date,
        /// It, if the month does.
        month_first: Date,
    },
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Columns(missing) => {
                let labels: Vec<_> = missing.iter().map(|column| column.label().to_owned()).collect();
                write!(f, "there is no column for {}", sentence_list(&labels, "or"))
            }
            Self::DateOrder { written, day_first, month_first, .. } => {
                write!(f, "the date {} could be {} or {}", quoted(written), day_first.full(), month_first.full())
            }
        }
    }
}

impl Sheet {
    /// Reads a CSV file, with or without a title and a header.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        if WORKBOOKS.iter().any(|start| bytes.starts_with(start)) {
            return Err(Problems::whole_file("this is a workbook. Save it as CSV, and choose that file"));
        }
        let mut rows = csv::strict_rows(bytes, SHEET_LIMIT)?;
        rows.retain(|row| !matches!(&row.fields[..], [only] if only.starts_with("```")));
        if let Some(row) = rows.iter().find(|row| row.fields.len() > MOST_COLUMNS) {
            return Err(Problems::at(row.line, format!("a spreadsheet may have at most {MOST_COLUMNS} columns")));
        }
        let Some(first) = rows.iter().find(|row| row.fields.len() > 1).or(rows.first()) else {
            return Err(Problems::at(1, "the file is empty"));
        };
        if first.fields.len() == 1 || first.fields[0].starts_with(['{', '<']) {
            return Err(Problems::at(first.line, "expected a CSV file, with a column each for date, time and guests"));
        }
        let sheet = match header_among(&rows).cloned() {
            Some(header) => Self::below(header, rows),
            None => Self::without_header(first.line, rows),
        };
        match sheet.rows.get(MOST_ROWS) {
            Some(row) => Err(Problems::at(row.line, format!("a spreadsheet may have at most {MOST_ROWS} rows"))),
            None => Ok(sheet),
        }
    }

    /// Titles are dropped, and so is the header wherever it is repeated. A booking above the header is kept.
    fn below(header: Row, mut rows: Vec<Row>) -> Self {
        let columns = Column::named_by(&header.fields);
        let is_booking = |row: &Row| {
            [DateOrder::DayFirst, DateOrder::MonthFirst]
                .into_iter()
                .any(|order| Cells::new(row, &columns).outline(order).is_ok())
        };
        let is_title = |row: &Row| row.line < header.line && !is_booking(row);
        rows.retain(|row| row.fields != header.fields && !is_title(row));
        Self { headings: header.fields, columns, first_line: header.line, rows }
    }

    fn without_header(first_line: usize, rows: Vec<Row>) -> Self {
        let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        Self { headings: vec![String::new(); width], columns: vec![None; width], first_line, rows }
    }

    /// Whether a file has the header of a list of bookings, and not of some other list. What follows may be unsound.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn is_format_of(bytes: &[u8]) -> bool {
        let text = crate::text::decode_within(bytes, usize::MAX).unwrap_or_default();
        text.lines().filter(|line| !line.trim().is_empty()).take(MOST_ABOVE).any(|line| {
            let headings: Vec<_> = line.split([',', ';', '\t', '|']).take(MOST_COLUMNS).map(String::from).collect();
            let columns = Column::named_by(&headings);
            !text.trim_start().starts_with('<')
                && NEEDED.iter().filter(|&&one| columns.contains(&Some(one))).count() > 1
        })
    }

    /// How many rows it has, without titles and headers.
    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// A column's heading, or else its number.
    pub fn heading(&self, place: usize) -> String {
        let own = self.headings.get(place).filter(|heading| !heading.is_empty());
        own.cloned().unwrap_or_else(|| format!("Column {}", place + 1))
    }

    /// The first value in a column, if it has any.
    pub fn example(&self, place: usize) -> Option<&str> {
        self.rows.iter().filter_map(|row| row.fields.get(place)).map(String::as_str).find(|cell| !cell.is_empty())
    }

    /// The headings of the columns that hold something and are not read.
    pub fn unread(&self) -> Vec<String> {
        let is_unread = |&place: &usize| self.columns[place].is_none() && self.example(place).is_some();
        (0..self.columns.len()).filter(is_unread).map(|place| self.heading(place)).collect()
    }

    /// The order of its dates: the one that is given, or else the one that its rows show.
    ///
    /// # Errors
    /// What must be answered first.
    pub fn settle(&self, given: Option<DateOrder>) -> Result<DateOrder, Question> {
        let has_time = self.moments(Column::Date).any(|(_, moment)| moment.clock.is_some());
        let is_missing = |&column: &Column| !(self.has(column) || column == Column::Time && has_time);
        let missing: Vec<_> = NEEDED.into_iter().filter(is_missing).collect();
        if !missing.is_empty() {
            return Err(Question::Columns(missing));
        }
        given.map_or_else(|| self.shown_order(), Ok)
    }

    fn shown_order(&self) -> Result<DateOrder, Question> {
        let columns = [Column::Date, Column::Made, Column::End, Column::Arrived, Column::Left];
        let mut shown = Vec::new();
        let mut question = None;
        for (column, (cells, moment)) in columns.iter().flat_map(|&one| self.moments(one).map(move |own| (one, own))) {
            match (moment.day_first, moment.month_first) {
                (Some(_), None) => shown.push(DateOrder::DayFirst),
                (None, Some(_)) => shown.push(DateOrder::MonthFirst),
                (Some(day_first), Some(month_first)) if day_first != month_first && question.is_none() => {
                    let written = cells.get(column).into();
                    question = Some(Question::DateOrder { line: cells.line(), written, day_first, month_first });
                }
                _ => {}
            }
        }
        shown.dedup();
        match (&shown[..], question) {
            ([order], _) => Ok(*order),
            (_, Some(question)) => Err(question),
            (_, None) => Ok(shown.first().copied().unwrap_or(DateOrder::DayFirst)),
        }
    }

    fn has(&self, column: Column) -> bool {
        self.columns.contains(&Some(column))
    }

    fn moments(&self, column: Column) -> impl Iterator<Item = (Cells<'_>, Moment)> {
        self.cells().filter_map(move |cells| Some((cells, Moment::read(cells.get(column))?)))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cells<'_>> {
        self.rows.iter().map(|row| Cells::new(row, &self.columns))
    }
}

/// The row that names the most columns. If none names two, it is the widest of those above the first date.
fn header_among(rows: &[Row]) -> Option<&Row> {
    let near_top = || rows.iter().take(MOST_ABOVE);
    let has_date = |row: &Row| row.fields.iter().any(|cell| Moment::read(cell).is_some());
    let named = |row: &Row| Column::named_by(&row.fields).iter().flatten().count();
    let by_names = near_top().filter(|row| !has_date(row) && named(row) >= 2).min_by_key(|row| Reverse(named(row)));
    let above = near_top().filter(|row| row.fields.len() > 2).take_while(|row| !has_date(row));
    by_names.or_else(|| above.min_by_key(|row| Reverse(row.fields.len())))
}
