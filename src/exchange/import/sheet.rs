//! A spreadsheet's header and rows, and what must be known before they can be read.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use base::language::or_list;
use base::t;
use base::text::csv::{self, Row};
use base::text::{Problems, quoted};
use base::time::Date;
use booking::search_form;

use super::cells::{Cells, heading};
use super::dates::Moment;
use super::limits::{MOST_COLUMNS, too_wide};
use super::{Column, DateOrder, Meaning, RowName, clock, words, workbook};

/// The largest spreadsheet that is read, in bytes.
pub const SHEET_LIMIT: usize = 16 * 1024 * 1024;
const MOST_ROWS: usize = 50_000;
/// The header is among so many rows.
const MOST_ABOVE: usize = 30;
const NEEDED: [Column; 3] = [Column::Date, Column::Time, Column::Guests];
/// The columns that may hold a date.
const DATED: [Column; 5] = [Column::Date, Column::Made, Column::End, Column::Arrived, Column::Left];

/// A spreadsheet of bookings.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// What each column is called.
    pub headings: Vec<String>,
    /// What each holds, if it is to be read. It starts as the headings suggest, and may be set by hand.
    pub columns: Vec<Option<Column>>,
    /// The line of the header, or else of the first row.
    pub first_line: usize,
    /// What the host has said that unknown statuses mean, by their words as those are compared.
    answers: BTreeMap<String, Meaning>,
    /// The names of a workbook's other sheets that hold anything.
    other_sheets: Vec<String>,
    rows: Vec<Row>,
}

/// A status that is not known here. Its rows are left out until the host has said what it means.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownStatus {
    /// As it is first written.
    pub words: String,
    /// The first row that has it.
    pub first: RowName,
    /// How many rows do.
    pub rows: usize,
    /// What the host has said.
    pub answer: Option<Meaning>,
}

/// What must be answered before a sheet can be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// Which columns hold these?
    Columns(Vec<Column>),
    /// Does the day or the month come first? No row settles it, or rows disagree.
    DateOrder {
        /// The row of a date that could be either.
        row: RowName,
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
                f.write_str(&t!("there is no column for {columns}", columns = or_list(&labels)))
            }
            Self::DateOrder { written, day_first, month_first, .. } => f.write_str(&t!(
                "the date {written} could be {date} or {other_date}",
                written = quoted(written),
                date = day_first.full(),
                other_date = month_first.full()
            )),
        }
    }
}

impl Sheet {
    /// Reads a CSV file or a workbook, with or without a title and a header. Of a workbook's sheets, it is the first
    /// that has the columns of a list of bookings.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        if !workbook::is_workbook(bytes) {
            return Self::of_rows(csv::strict_rows(bytes, SHEET_LIMIT)?);
        }
        let mut pages = workbook::pages(bytes)?;
        let is_list =
            |page: &workbook::Page| header_among(&page.rows).is_some_and(|header| names_a_list(&header.fields));
        let place = pages.iter().position(is_list).unwrap_or(0);
        let rows = if pages.is_empty() { Vec::new() } else { pages.remove(place).rows };
        Ok(Self { other_sheets: pages.into_iter().map(|page| page.name).collect(), ..Self::of_rows(rows)? })
    }

    fn of_rows(mut rows: Vec<Row>) -> Result<Self, Problems> {
        rows.retain(|row| !matches!(&row.fields[..], [only] if only.starts_with("```")));
        if let Some(row) = rows.iter().find(|row| row.fields.len() > MOST_COLUMNS) {
            return Err(too_wide(row.line));
        }
        let Some(first) = rows.iter().find(|row| row.fields.len() > 1).or(rows.first()) else {
            return Err(Problems::at(1, t!("the file is empty")));
        };
        if first.fields.len() == 1 || first.fields[0].starts_with(['{', '<']) {
            return Err(Problems::at(
                first.line,
                t!("expected a CSV file or a workbook, with a column each for date, time and guests"),
            ));
        }
        let sheet = match header_among(&rows).cloned() {
            Some(header) => Self::below(header, rows),
            None => Self::without_header(first.line, rows),
        };
        match sheet.rows.get(MOST_ROWS) {
            Some(row) => Err(Problems::at(
                row.line,
                t!(
                    "a spreadsheet may have at most {count} row" | "a spreadsheet may have at most {count} rows",
                    count = MOST_ROWS
                ),
            )),
            None => Ok(sheet),
        }
    }

    /// Titles are dropped, and so is the header wherever it is repeated. A booking above the header is kept.
    fn below(header: Row, mut rows: Vec<Row>) -> Self {
        let columns = Column::named_by(&header.fields);
        let is_booking = |row: &Row| {
            [DateOrder::DayFirst, DateOrder::MonthFirst]
                .into_iter()
                .any(|order| Cells::new(row, &columns, &header.fields).outline(order).is_ok())
        };
        let is_title = |row: &Row| row.line < header.line && !is_booking(row);
        rows.retain(|row| row.fields != header.fields && !is_title(row));
        Self { headings: header.fields, columns, ..Self::without_header(header.line, rows) }
    }

    fn without_header(first_line: usize, rows: Vec<Row>) -> Self {
        let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        Self {
            headings: vec![String::new(); width],
            columns: vec![None; width],
            first_line,
            answers: BTreeMap::new(),
            other_sheets: Vec::new(),
            rows,
        }
    }

    /// Whether a file has the header of a list of bookings, and not of some other list. What follows may be unsound.
    pub fn is_format_of(bytes: &[u8]) -> bool {
        let text = base::text::decode_within(bytes, usize::MAX).unwrap_or_default();
        let is_header = |line: &str| {
            names_a_list(&line.split([',', ';', '\t', '|']).take(MOST_COLUMNS).map(String::from).collect::<Vec<_>>())
        };
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).take(MOST_ABOVE);
        workbook::is_workbook(bytes) || (!text.trim_start().starts_with('<') && lines.any(is_header))
    }

    /// How many rows it has, without titles and headers.
    pub fn row_count(&self) -> usize {
        self.rows.len()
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

    /// A sentence for each thing about the whole file that is not taken as it stands, without its full stop.
    pub fn cautions(&self) -> Vec<String> {
        let list = |names: &[String]| names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
        let unread = self.unread();
        let unread = (!unread.is_empty()).then(|| {
            t!(
                "Columns that are not read: {columns}. What they hold is kept in the staff note",
                columns = list(&unread)
            )
        });
        let sheets = (!self.other_sheets.is_empty()).then(|| {
            t!(
                "Sheets that are not read: {sheets}. Save each as a file of its own to import it",
                sheets = list(&self.other_sheets)
            )
        });
        let has_times = |place: &usize| {
            self.columns[*place].is_some_and(|column| column == Column::Time || DATED.contains(&column))
        };
        let zones = (0..self.columns.len()).filter(has_times).filter_map(|place| {
            let heading = self.heading(place);
            let aside = heading.split_once(['(', '[']).map_or("", |(_, aside)| aside.trim_end_matches([')', ']']));
            let is_abbreviation = (2..=4).contains(&aside.len())
                && aside.ends_with('T')
                && aside.bytes().all(|byte| byte.is_ascii_uppercase());
            let is_zone = is_abbreviation
                || aside
                    .split_once('/')
                    .is_some_and(|(region, _)| region.len() > 3 && !region.eq_ignore_ascii_case("yyyy"));
            match (clock::offset_in_heading(&heading), quoted(&heading)) {
                (Some(_), heading) => Some(t!("The times under {heading} are turned into the restaurant's", heading)),
                (None, heading) => is_zone.then(|| {
                    t!(
                        "The times under {heading} are taken for the restaurant's own. If its zone is another, convert \
                         them first",
                        heading,
                    )
                }),
            }
        });
        unread.into_iter().chain(sheets).chain(zones).collect()
    }

    /// Each status that is not known here, once, in the order in which they first come.
    pub fn unknown_statuses(&self) -> Vec<UnknownStatus> {
        let mut unknown = Vec::<UnknownStatus>::new();
        let mut places = BTreeMap::new();
        for cells in self.cells().filter(|cells| !cells.is_aside()) {
            let Err(words) = cells.status(words::source(cells.get(Column::Source))) else { continue };
            let place = *places.entry(search_form(&words)).or_insert_with(|| {
                unknown.push(UnknownStatus { answer: self.answer_to(&words), first: cells.name(), rows: 0, words });
                unknown.len() - 1
            });
            unknown[place].rows += 1;
        }
        unknown
    }

    /// Says what an unknown status means, in every row that has it.
    pub fn answer(&mut self, words: &str, meaning: Meaning) {
        self.answers.insert(search_form(words), meaning);
    }

    pub(super) fn answer_to(&self, words: &str) -> Option<Meaning> {
        self.answers.get(&search_form(words)).copied()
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
        let mut shown = Vec::new();
        let mut question = None;
        for (column, (cells, moment)) in DATED.iter().flat_map(|&one| self.moments(one).map(move |own| (one, own))) {
            match (moment.day_first, moment.month_first) {
                (Some(_), None) => shown.push(DateOrder::DayFirst),
                (None, Some(_)) => shown.push(DateOrder::MonthFirst),
                (Some(day_first), Some(month_first)) if day_first != month_first && question.is_none() => {
                    let written = cells.get(column).into();
                    question = Some(Question::DateOrder { row: cells.name(), written, day_first, month_first });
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
        self.rows.iter().map(|row| Cells::new(row, &self.columns, &self.headings))
    }

    /// A column's heading, or else its number.
    pub fn heading(&self, place: usize) -> String {
        heading(&self.headings, place)
    }
}

/// Whether some headings are those of a list of bookings.
fn names_a_list(headings: &[String]) -> bool {
    let columns = Column::named_by(headings);
    NEEDED.iter().filter(|&&one| columns.contains(&Some(one))).count() > 1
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
