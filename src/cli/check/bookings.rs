//! What a backup or a spreadsheet of bookings holds.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};

use base::text::{Problems, count};
use base::time::Date;
use booking::{Booking, Status};
use exchange::backup::{Archive, BACKUP_LIMIT};
use exchange::import::{DateOrder, Question, Sheet};
use wording::prelude::*;

use crate::import::{cautions, unanswered};

pub fn describe_backup(Archive { bookings, .. }: &Archive) -> Vec<String> {
    summary(&bookings.iter().map(outline).collect::<Vec<_>>())
}

/// The same for a backup in parts, of which only one is in memory at a time.
pub fn describe_parts(mut file: impl BufRead) -> Result<Vec<String>, Problems> {
    let mut reader = exchange::backup::parts::Reader::default();
    let mut outlines = Vec::new();
    loop {
        let mut line = Vec::new();
        match file.by_ref().take(BACKUP_LIMIT as u64 + 1).read_until(b'\n', &mut line) {
            Ok(0) => return reader.finish().map(|()| summary(&outlines)),
            Ok(length) if length > BACKUP_LIMIT => return Err(Problems::too_large(BACKUP_LIMIT)),
            Ok(_) => outlines.extend(reader.read(&line)?.iter().flat_map(|part| &part.bookings).map(outline)),
            Err(error) => return Err(Problems::whole_file(format!("cannot be read: {error}"))),
        }
    }
}

fn outline(booking: &Booking) -> (Date, Status) {
    (booking.sitting.date, booking.status)
}

fn summary(outlines: &[(Date, Status)]) -> Vec<String> {
    let mut lines = vec![format!("a backup of {}", count(outlines.len(), "booking", "bookings"))];
    lines.extend(date_range(outlines.iter().map(|(date, _)| *date)));
    let mut by_status = BTreeMap::<_, usize>::new();
    outlines.iter().for_each(|(_, status)| *by_status.entry(status.label()).or_default() += 1);
    lines.extend(by_status.into_iter().map(|(status, number)| format!("{status}: {number}")));
    lines
}

/// Dates that could be read either way are no mistake, but `import` will ask.
pub fn describe_sheet(sheet: &Sheet) -> Result<Vec<String>, Problems> {
    let (order, open_question) = match sheet.settle(None) {
        Ok(order) => (order, None),
        Err(question @ Question::DateOrder { .. }) => (DateOrder::DayFirst, Some(unanswered(&question, sheet))),
        Err(question) => return Err(unanswered(&question, sheet)),
    };
    let mut dates = Vec::new();
    let mut problems = Problems::default();
    for date in sheet.dates(order) {
        match date {
            Ok(date) => dates.push(date),
            Err((row, cause)) => problems.add_elsewhere(format!("{row}: {cause}")),
        }
    }
    let mut lines = vec![format!("a spreadsheet of {}, for import", count(dates.len(), "booking", "bookings"))];
    match open_question {
        Some(question) => lines.extend(question.iter().map(|problem| format!("On {problem}"))),
        None => lines.extend(date_range(dates.into_iter())),
    }
    let read = sheet.columns.iter().enumerate().filter_map(|(place, column)| Some((place, column.as_ref()?.label())));
    lines.extend(read.map(|(place, label)| format!("{label}: column {}, {}", place + 1, sheet.heading(place))));
    lines.extend(cautions(sheet));
    problems.or(lines)
}

fn date_range(dates: impl Iterator<Item = Date> + Clone) -> Option<String> {
    Some(format!("From {} to {}", dates.clone().min()?.full(), dates.max()?.full()))
}
