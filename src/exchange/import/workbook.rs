//! The rows of an `.xlsx` or `.ods` workbook, as the text that its CSV would have with nothing rounded.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base::t;
use base::text::Problems;
use base::text::csv::{Row, without_margin};
use calamine::{Data, ExcelDateTime, Ods, Reader, Xlsx};

use super::limits::{MOST_COLUMNS, too_wide};

const ZIP: &[u8] = b"PK\x03\x04";
const EXCEL_97: &[u8] = b"\xD0\xCF\x11\xE0";
/// The most that a workbook may hold once it is unpacked, in bytes.
const UNPACKED_LIMIT: u64 = 256 * 1024 * 1024;

/// One sheet of a workbook.
pub struct Page {
    pub name: String,
    pub rows: Vec<Row>,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(EXCEL_97)
}

/// The sheets that hold anything, in order.
pub fn pages(bytes: &[u8]) -> Result<Vec<Page>, Problems> {
    let other_kind = || {
        Problems::whole_file(t!(
            "this is no .xlsx or .ods workbook, or it has a password. Save it as .xlsx or CSV, and choose that file"
        ))
    };
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| other_kind())?;
    check_size(&mut archive)?;
    let pages = if archive.index_for_name("content.xml").is_some() {
        open_document(bytes)?
    } else if archive.index_for_name("xl/workbook.xml").is_some() {
        excel(bytes)?
    } else {
        return Err(other_kind());
    };
    Ok(pages.into_iter().filter(|page| !page.rows.is_empty()).collect())
}

/// The sizes that an archive states may be false, so it is unpacked to see.
fn check_size(archive: &mut zip::ZipArchive<Cursor<&[u8]>>) -> Result<(), Problems> {
    let mut left = UNPACKED_LIMIT;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let size = if file.size() > left {
            file.size()
        } else {
            std::io::copy(&mut file.take(left + 1), &mut std::io::sink()).map_err(damaged)?
        };
        let too_large = || {
            Problems::whole_file(t!(
                "unpacked, a workbook may have at most {megabytes} MB",
                megabytes = UNPACKED_LIMIT >> 20
            ))
        };
        left = left.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Cell by cell, since a stray cell far down and to the right would make the whole sheet's rectangle huge.
fn excel(bytes: &[u8]) -> Result<Vec<Page>, Problems> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    let names: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
    let page = |name: String| {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut grid = Grid::default();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(grid.into_page(name))
    };
    names.into_iter().map(page).collect()
}

fn open_document(bytes: &[u8]) -> Result<Vec<Page>, Problems> {
    let page = |(name, range): (String, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        range
            .used_cells()
            .try_for_each(|(row, column, cell)| grid.put(top as usize + row, left as usize + column, cell))?;
        Ok(grid.into_page(name))
    };
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = workbook.sheet_names();
    names.into_iter().map(|name| page((name.clone(), workbook.worksheet_range(&name).map_err(damaged)?))).collect()
}

fn damaged(cause: impl std::fmt::Display) -> Problems {
    Problems::whole_file(t!(
        "this workbook cannot be read ({cause}). Save it again, or as CSV",
        cause = cause.to_string()
    ))
}

/// The cells that hold anything, by their row from 0.
#[derive(Default)]
struct Grid(BTreeMap<usize, Vec<String>>);

impl Grid {
    fn put(&mut self, row: usize, column: usize, cell: &Data) -> Result<(), Problems> {
        let text = text_of(cell);
        if text.is_empty() {
            return Ok(());
        }
        if column >= MOST_COLUMNS {
            return Err(too_wide(row + 1));
        }
        let fields = self.0.entry(row).or_default();
        fields.resize(fields.len().max(column + 1), String::new());
        fields[column] = text;
        Ok(())
    }

    fn into_page(self, name: String) -> Page {
        let rows = self.0.into_iter().map(|(row, fields)| Row { line: row + 1, number: row + 1, fields });
        Page { name, rows: without_margin(rows.collect()) }
    }
}

fn text_of(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) => moment_in_figures(moment),
        // A time of day or a length, such as `PT19H30M00S`.
        Data::DurationIso(duration) => match duration.parse::<jiff::SignedDuration>() {
            Ok(duration) => clock(duration.as_secs_f64() / 60.0),
            Err(_) => duration.clone(),
        },
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").into(),
        other => other.to_string().replace("\r\n", "\n").trim().into(),
    }
}

/// `2027-03-06`, `19:30` or both.
fn moment_in_figures(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    let time = clock(days.fract() * 24.0 * 60.0);
    let (year, month, day, ..) = moment.to_ymd_hms_milli();
    match format!("{year}-{month:02}-{day:02}") {
        _ if days < 2.0 => time,
        date if days.fract() == 0.0 => date,
        date => format!("{date} {time}"),
    }
}

fn clock(minutes: f64) -> String {
    let minutes = minutes.round() as u64;
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
