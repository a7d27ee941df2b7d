//! A backup that is written and read a line at a time, so that a book of any size takes little memory.
//!
//! Each line is a whole backup of some days. All but the last start with [`MORE`], and the last ends with a
//! [`Trailer`]. A small book is one line, and so is an ordinary backup.

use base::t;
use base::text::{Problems, decode_within};
use base::{json, versioned};
use booking::guests::GuestCard;
use booking::{Booking, Record};
use serde::{Deserialize, Serialize};

use super::archive::{is_wrapping, unwrapped};
use super::{Archive, BACKUP_LIMIT};

const MORE: &str = r#"{"more":true,"#;
const TALLY: &str = r#","tally":"#;

/// What the writer counted, by which a reader knows that it has every line.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Trailer {
    /// How many the file holds.
    pub bookings: usize,
    /// The records that could not be read, and are not in the file.
    pub unreadable: usize,
}

impl Trailer {
    /// The one at the end of a file.
    pub fn ending(text: &str) -> Option<Self> {
        json::decode(text.trim_end().rsplit_once(TALLY)?.1.strip_suffix('}')?)
    }
}

/// Whether a file that starts so has several lines.
pub fn is_in_parts(start: &[u8]) -> bool {
    start.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(start).starts_with(MORE.as_bytes())
}

/// Takes a file's lines in turn.
#[derive(Default)]
pub struct Reader {
    line: usize,
    bookings: usize,
    tally: Option<Trailer>,
}

impl Reader {
    /// What the next line holds, if anything.
    pub fn read(&mut self, line: &[u8]) -> Result<Option<Archive>, Problems> {
        self.line += 1;
        let fault = |cause: &str| Problems::at(self.line, cause);
        let text = str::from_utf8(line)
            .map_err(|_| fault(t!("this is not UTF-8")))?
            .trim_matches(['\u{FEFF}', '\u{1A}'])
            .trim();
        if text.is_empty() || is_wrapping(text) {
            return Ok(None);
        }
        if self.tally.is_some() {
            return Err(fault(t!("the backup has ended before this line")));
        }
        let part = Archive::from_json(text)
            .map_err(|problems| fault(problems.iter().next().map_or("", |problem| &problem.cause)))?;
        self.bookings += part.bookings.len();
        self.tally = Trailer::ending(text).filter(|_| !text.starts_with(MORE));
        Ok(Some(part))
    }

    /// Refuses a file that was cut short, or has lost a line.
    pub fn finish(&self) -> Result<(), Problems> {
        let cause = match self.tally {
            Some(Trailer { bookings, .. }) if bookings == self.bookings => return Ok(()),
            Some(Trailer { bookings, .. }) => t!(
                "this is not a whole backup of bookings: it should hold {expected}, and holds {found}",
                expected = bookings,
                found = self.bookings
            ),
            None => t!("this is not a whole backup of bookings: its end is missing").into(),
        };
        Err(Problems::whole_file(cause))
    }
}

fn read_all(text: &str) -> Result<Archive, Problems> {
    let mut reader = Reader::default();
    let mut whole: Archive<Booking> = [].into_iter().collect();
    for line in text.lines() {
        if let Some(part) = reader.read(line.as_bytes())? {
            whole.bookings.extend(part.bookings);
            whole.staff_notes.extend(part.staff_notes);
            whole.histories.extend(part.histories);
            whole.guests.extend(part.guests);
        }
    }
    reader.finish().map(|()| whole)
}

/// A line ends with the day on which it passes this many bookings and events, which are about 1 KB each.
const PART_WEIGHT: usize = 3_000;

/// Takes a book's records in the order of their days.
#[derive(Default)]
pub struct Writer {
    part: Vec<Record>,
    weight: usize,
    /// What has been counted so far.
    pub tally: Trailer,
}

impl Writer {
    /// Returns a line whenever one is complete.
    pub fn add(&mut self, record: Record) -> Option<String> {
        let is_new_day = self.part.last().is_some_and(|last| last.booking.sitting.date != record.booking.sitting.date);
        let line = (is_new_day && self.weight >= PART_WEIGHT).then(|| {
            self.weight = 0;
            versioned::encode(&self.part.drain(..).collect::<Archive>()).replacen('{', MORE, 1) + "\n"
        });
        self.weight += 1 + record.history.len();
        self.tally.bookings += 1;
        self.part.push(record);
        line
    }

    /// The last line.
    pub fn finish(self, guests: Vec<GuestCard>) -> String {
        let mut line = versioned::encode(&Archive { guests, ..self.part.into_iter().collect() });
        line.pop();
        line + TALLY + &json::write(&self.tally) + "}\n"
    }
}

impl Archive {
    /// Reads a backup file. Nothing of a file with any mistake is used.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        let text = unwrapped(decode_within(bytes, BACKUP_LIMIT)?);
        if is_in_parts(text.trim_start().as_bytes()) { read_all(&text) } else { Self::from_json(&text) }
    }
}
