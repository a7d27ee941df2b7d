//! `hoa-hari import`: a spreadsheet of bookings as a backup, which the desk restores.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Failure, read_venue, read_within};
use crate::booking::rules::desk::{DateOrder, Question, SHEET_LIMIT, Sheet};
use crate::restaurant::Venue;
use crate::text::{Problems, quoted};
use crate::versioned;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A CSV file with a row for each booking
    file: PathBuf,
    /// The folder with restaurant.xml and menu.xml
    #[arg(long, value_name = "DIR", default_value = "xml")]
    xml: PathBuf,
    /// Whether the day or the month comes first in a date like 06/03/2027, where no row settles it
    #[arg(long, ignore_case = true)]
    dates: Option<Dates>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

pub(super) fn run(Arguments { file, xml, dates }: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let sheet = read_within(file, SHEET_LIMIT, Sheet::read)?;
    let order = dates.map(|dates| match dates {
        Dates::Dmy => DateOrder::DayFirst,
        Dates::Mdy => DateOrder::MonthFirst,
    });
    let import = sheet.import(order, &venue(xml)?, &[]);
    let import = import.map_err(|question| Failure::in_file(file, &unanswered(&question, &sheet)))?;
    let name = file.display();
    let mut messages: Vec<_> = import.remarks.iter().map(|remark| format!("{name}, {remark}")).collect();
    if import.archive.bookings.is_empty() {
        messages.push(format!("{name}: there is no booking to import"));
        return Err(Failure::Explained(messages));
    }
    messages.extend(unread(&sheet).map(|words| format!("{name}: {words}")));
    messages.iter().try_for_each(|message| writeln!(io::stderr(), "{message}"))?;
    Ok(writeln!(out, "{}", versioned::encode(&import.archive))?)
}

fn venue(folder: &Path) -> Result<Venue, Failure> {
    let file = folder.join("restaurant.xml");
    if !file.exists() {
        return Err(Failure::in_file(
            &file,
            &Problems::whole_file("there is no such file. Name its folder with --xml"),
        ));
    }
    read_venue(&file, &folder.join("menu.xml"))
}

/// A question, with the way to answer it here.
pub(super) fn unanswered(question: &Question, sheet: &Sheet) -> Problems {
    match question {
        Question::Columns(_) => {
            let remedy = "Name them so in the header, or choose the columns at the desk";
            Problems::at(sheet.first_line, format!("{question}. {remedy}"))
        }
        Question::DateOrder { line, .. } => {
            Problems::at(*line, format!("{question}. Say which with --dates dmy or --dates mdy"))
        }
    }
}

/// The columns that are passed over, if there are any.
pub(super) fn unread(sheet: &Sheet) -> Option<String> {
    let headings: Vec<_> = sheet.unread().iter().map(|heading| quoted(heading)).collect();
    (!headings.is_empty()).then(|| format!("Columns that are not read: {}", headings.join(", ")))
}
