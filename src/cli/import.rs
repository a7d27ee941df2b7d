//! `hoa-hari import`: a spreadsheet of bookings as a backup, which the desk restores.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base::text::{Problems, count, quoted};
use base::versioned;
use clap::ValueEnum;
use exchange::import::{DateOrder, Meaning, Question, SHEET_LIMIT, Sheet};
use restaurant::Venue;

use super::{Failure, read_venue, read_within};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A CSV, .xlsx or .ods file with a row for each booking
    file: PathBuf,
    /// The folder with restaurant.xml and menu.xml
    #[arg(long, value_name = "DIR", default_value = "xml")]
    xml: PathBuf,
    /// Whether the day or the month comes first in a date like 06/03/2027, where no row settles it
    #[arg(long, ignore_case = true)]
    dates: Option<Dates>,
    /// What a status that is not known means: confirmed, requested, cancelled, declined, no-show, left or skip
    #[arg(long = "status", value_name = "WORDS=MEANING", value_parser = answer)]
    statuses: Vec<(String, Meaning)>,
}

fn answer(text: &str) -> Result<(String, Meaning), String> {
    let answer = text.rsplit_once('=').and_then(|(words, given)| {
        let (meaning, ..) =
            Meaning::ANSWERS.into_iter().find(|(_, name, _)| name.eq_ignore_ascii_case(given.trim()))?;
        Some((words.into(), meaning))
    });
    answer.ok_or_else(|| {
        format!("expected the words, then = and one of {}", Meaning::ANSWERS.map(|(_, name, _)| name).join(", "))
    })
}

#[derive(Clone, Copy, ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

pub(super) fn run(Arguments { file, xml, dates, statuses }: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut sheet = read_within(file, SHEET_LIMIT, Sheet::read)?;
    statuses.iter().for_each(|(words, meaning)| sheet.answer(words, *meaning));
    let order = dates.map(|dates| match dates {
        Dates::Dmy => DateOrder::DayFirst,
        Dates::Mdy => DateOrder::MonthFirst,
    });
    let import = sheet.import(order, &venue(xml)?, &[]);
    let import = import.map_err(|question| Failure::in_file(file, &unanswered(&question, &sheet)))?;
    let name = file.display();
    let mut messages: Vec<_> = import.remarks.iter().map(|remark| format!("{name}, {remark}")).collect();
    messages.extend(cautions(&sheet).map(|words| format!("{name}: {words}")));
    if import.archive.bookings.is_empty() {
        messages.push(format!("{name}: there is no booking to import"));
        return Err(Failure::Explained(messages));
    }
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
        Question::DateOrder { row, .. } => {
            Problems::whole_file(format!("{row}: {question}. Say which with --dates dmy or --dates mdy"))
        }
    }
}

/// What is not taken as it stands, and each status that is still to be explained.
pub(super) fn cautions(sheet: &Sheet) -> impl Iterator<Item = String> {
    let open = sheet.unknown_statuses().into_iter().filter(|status| status.answer.is_none()).map(|status| {
        let (words, rows) = (quoted(&status.words), count(status.rows, "row", "rows"));
        format!(
            "What does the status {words} mean, in {rows}? Say so with --status {words}=confirmed, or another meaning"
        )
    });
    sheet.cautions().into_iter().chain(open)
}
