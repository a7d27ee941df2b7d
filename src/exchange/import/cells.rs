//! One row, by its columns, and the part of it without which it is no booking.

use base::t;
use base::text::csv::Row;
use base::text::quoted;
use base::time::Date;
use booking::{Source, search_form};

use super::clock::{self, Clock};
use super::dates::Moment;
use super::{Column, DateOrder, RowName, words};
use crate::spreadsheet::unprotected;

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    row: &'a Row,
    columns: &'a [Option<Column>],
    headings: &'a [String],
}

/// When a party comes, and how many it is.
pub struct Outline {
    pub date: Date,
    pub clock: Clock,
    /// The end, where the time is written `19:00-21:00`.
    pub until: Option<Clock>,
    pub guests: u32,
    pub source: Source,
}

impl<'a> Cells<'a> {
    pub fn new(row: &'a Row, columns: &'a [Option<Column>], headings: &'a [String]) -> Self {
        Self { row, columns, headings }
    }

    /// The row as the host finds it in their spreadsheet.
    pub fn name(self) -> RowName {
        RowName { number: self.row.number, guest: self.guest() }
    }

    /// The guest's name, from one column or from two.
    pub fn guest(self) -> String {
        let names = |column| self.all(column).collect::<Vec<_>>();
        match [names(Column::FirstName), names(Column::Name), names(Column::LastName)] {
            [first, whole, last] if first.is_empty() == last.is_empty() && !whole.is_empty() => whole.join(" "),
            parts => parts.concat().join(" "),
        }
    }

    /// The place and the text of each cell that holds anything, in columns of these kinds.
    pub fn of(self, kinds: &[Column]) -> impl Iterator<Item = (usize, &'a str)> {
        self.filled().filter(move |&(place, _)| self.columns[place].is_some_and(|kind| kinds.contains(&kind)))
    }

    /// The filled cells of the columns that are not read.
    pub fn unread(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.filled().filter(move |&(place, _)| self.columns[place].is_none())
    }

    fn filled(self) -> impl Iterator<Item = (usize, &'a str)> {
        let cells = self.row.fields.iter().take(self.columns.len()).map(|cell| unprotected(cell));
        cells.enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// What the columns of a kind hold, where they hold anything.
    pub fn all(self, column: Column) -> impl Iterator<Item = &'a str> {
        let own = self.row.fields.iter().zip(self.columns).filter(move |(_, kind)| **kind == Some(column));
        own.map(|(cell, _)| unprotected(cell)).filter(|cell| !cell.is_empty())
    }

    /// A column's heading, or else its number.
    pub fn heading(self, place: usize) -> String {
        heading(self.headings, place)
    }

    /// Words for the staff note, under the file's own heading, so that they are in the file's language at any desk.
    pub fn headed(self, column: Column, words: &str) -> String {
        let heading = self.of(&[column]).find_map(|(place, _)| self.headings.get(place));
        format!("{}: {words}", heading.map_or(column.english(), String::as_str))
    }

    /// The minutes by which a column's times are ahead of UTC, if its heading says.
    pub fn offset(self, column: Column) -> Option<i64> {
        let place = self.columns.iter().position(|kind| *kind == Some(column))?;
        clock::offset_in_heading(self.headings.get(place)?)
    }

    /// What the first column of a kind holds, or nothing.
    pub fn get(self, column: Column) -> &'a str {
        self.all(column).next().unwrap_or_default()
    }

    /// Whether it is a comment, a row of units or the sums at the foot.
    pub fn is_aside(self) -> bool {
        let first = self.first();
        let is_sum = ["total", "totals", "grandtotal", "subtotal", "sum"].contains(&search_form(first).as_str());
        let is_units = self.row.fields.iter().all(|cell| cell.is_empty() || cell.starts_with(['(', '[']));
        (is_sum || is_units || first.starts_with('#')) && clock::read(self.get(Column::Time)).is_none()
    }

    /// What is said of such a row.
    pub fn as_aside(self) -> String {
        t!("the row that starts {cell} is not a booking", cell = quoted(self.first()))
    }

    fn first(self) -> &'a str {
        self.row.fields.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str)
    }

    /// Says that a cell is not what it should be.
    pub fn fault(self, column: Column, expected: &str) -> String {
        match self.get(column) {
            "" => t!("{column} is empty, but should be {expected}", column = column.label(), expected),
            cell => t!(
                "{column} is {cell}, but should be {expected}",
                column = column.label(),
                cell = quoted(cell),
                expected
            ),
        }
    }

    pub fn outline(self, order: DateOrder) -> Result<Outline, String> {
        if self.row.fields.len() > self.columns.len() {
            return Err(
                t!("it has more cells than the header. Put quotes around a value that holds a separator").into()
            );
        }
        let moment = Moment::read(self.get(Column::Date));
        let moment = moment.ok_or_else(|| {
            self.fault(
                Column::Date,
                t!(context = "what a cell should be", "a real date with its year, like 2027-01-15"),
            )
        })?;
        let date = moment.date(order).ok_or_else(|| self.fault(Column::Date, order.in_words()))?;
        let written = self.get(Column::Time);
        let (clock, until) = match clock::read_range(written) {
            Some((from, until)) => (Some(from), Some(until)),
            None if written.is_empty() && !self.columns.contains(&Some(Column::Time)) => (moment.clock, None),
            None => (
                clock::read(written).or_else(|| Moment::clock_in(written)).or_else(|| clock::read_with_offset(written)),
                None,
            ),
        };
        let clock = clock.ok_or_else(|| {
            self.fault(Column::Time, t!(context = "what a cell should be", "a time like 19:30 or 7:30 PM"))
        })?;
        let offset = self.offset(Column::Time).or(self.offset(Column::Date));
        let (clock, until) = (clock.or_offset(offset), until.map(|until| until.or_offset(offset)));
        let source = words::source(self.get(Column::Source));
        let guests = if source == Source::Block { Some(0) } else { words::guests(self.get(Column::Guests)) };
        let guests = guests.ok_or_else(|| {
            self.fault(Column::Guests, t!(context = "what a cell should be", "a number of people, from 1 to 999"))
        })?;
        Ok(Outline { date, clock, until, guests, source })
    }
}

pub(super) fn heading(headings: &[String], place: usize) -> String {
    let own = headings.get(place).filter(|heading| !heading.is_empty());
    own.cloned().unwrap_or_else(|| t!("Column {number}", number = place + 1))
}
