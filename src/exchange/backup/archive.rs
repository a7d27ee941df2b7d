//! The backup file.

use std::collections::BTreeMap;

use base::t;
use base::text::Problems;
use base::versioned::{self, Unreadable, Versioned};
use booking::guests::GuestCard;
use booking::host::check_shape;
use booking::{Booking, BookingId, Event, Record};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use wording::prelude::*;

/// The largest backup that is read whole, and the largest part of one that is read in parts, in bytes.
pub const BACKUP_LIMIT: usize = 128 * 1024 * 1024;

/// The bookings of a book, with what only staff see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archive<Stored = Booking> {
    /// The bookings.
    pub bookings: Vec<Stored>,
    /// The staff's notes, for those that have any.
    #[serde(default)]
    pub staff_notes: BTreeMap<BookingId, String>,
    /// The histories.
    #[serde(default)]
    pub histories: BTreeMap<BookingId, Vec<Event>>,
    /// Guests' standing notes and earlier visits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<GuestCard>,
}

impl Versioned for Archive {
    const VERSION: u32 = Booking::VERSION;
}

#[derive(Deserialize)]
#[serde(expecting = "a version and its data")]
struct Envelope<T> {
    version: u32,
    data: T,
}

impl Archive {
    pub(super) fn from_json(text: &str) -> Result<Self, Problems> {
        let archive: Self = open(text)?;
        for (index, booking) in archive.bookings.iter().enumerate() {
            check_shape(booking).map_err(|refusal| in_booking(index, &refusal.in_words()))?;
        }
        for (index, card) in archive.guests.iter().enumerate() {
            card.check_shape().map_err(|refusal| in_guest(index, &refusal.in_words()))?;
        }
        Ok(archive)
    }

    /// Whether a file is meant as a backup, sound or not.
    pub fn is_format_of(bytes: &[u8]) -> bool {
        const ENOUGH: usize = 4096;
        // Its signs are ASCII in any encoding.
        let start = bytes.iter().take(ENOUGH).filter(|&&byte| byte.is_ascii() && byte != 0);
        unwrapped(start.copied().map(char::from).collect()).trim_start().starts_with('{')
    }

    /// A booking with the notes and the history that are kept here under an id.
    pub(super) fn record(&self, id: &BookingId, booking: Booking) -> Record {
        let staff_notes = self.staff_notes.get(id).cloned().unwrap_or_default();
        Record { booking, staff_notes, history: self.histories.get(id).cloned().unwrap_or_default() }
    }
}

impl FromIterator<Record> for Archive {
    fn from_iter<Records: IntoIterator<Item = Record>>(records: Records) -> Self {
        let mut archive =
            Self { bookings: Vec::new(), staff_notes: BTreeMap::new(), histories: BTreeMap::new(), guests: Vec::new() };
        for Record { booking, staff_notes, history } in records {
            archive.staff_notes.extend((!staff_notes.is_empty()).then(|| (booking.id.clone(), staff_notes)));
            archive.histories.extend((!history.is_empty()).then(|| (booking.id.clone(), history)));
            archive.bookings.push(booking);
        }
        archive
    }
}

/// Text without the code fence or comments that it has gained on its way through a chat or an editor. No line of JSON
/// starts as they do. Each leaves an empty line, so that a mistake keeps its line's number.
pub(super) fn unwrapped(text: String) -> String {
    if !text.lines().any(is_wrapping) {
        return text;
    }
    text.lines().map(|line| if is_wrapping(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

pub(super) fn is_wrapping(line: &str) -> bool {
    ["```", "~~~", "//", "/*", "#"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// The bookings of an earlier version go through the migration that stored ones do.
fn open<Stored: Versioned>(text: &str) -> Result<Archive<Stored>, Problems> {
    if !text.trim_start().starts_with('{') {
        return Err(Problems::at(1, t!("this is not a whole backup: expected the .json file from Download a backup")));
    }
    let fault = |error: serde_json::Error| {
        Problems::at(
            error.line().max(1),
            t!("this is not a whole backup of bookings: {cause}", cause = error.to_string()),
        )
    };
    let version = serde_json::from_str::<Envelope<IgnoredAny>>(text).map_err(fault)?.version;
    if version > Stored::VERSION {
        return Err(Problems::whole_file(t!("this backup was saved by a newer version of this site")));
    }
    if version == Stored::VERSION {
        // Straight from the text, which names the line of a mistake and takes far less memory.
        return Ok(serde_json::from_str::<Envelope<_>>(text).map_err(fault)?.data);
    }
    let old = serde_json::from_str::<Envelope<Archive<Value>>>(text).map_err(fault)?.data;
    let cause = |why| match why {
        Unreadable::Newer => t!(context = "a booking in a backup", "it was saved by a newer version of this site"),
        Unreadable::Damaged => t!(context = "a booking in a backup", "it is damaged"),
    };
    let migrate = |(index, data)| versioned::open(version, data).map_err(|why| in_booking(index, cause(why)));
    let bookings = old.bookings.iter().enumerate().map(migrate).collect::<Result<_, _>>()?;
    Ok(Archive { bookings, staff_notes: old.staff_notes, histories: old.histories, guests: old.guests })
}

fn in_booking(index: usize, cause: &str) -> Problems {
    Problems::whole_file(t!("booking {number}: {cause}", number = index + 1, cause))
}

fn in_guest(index: usize, cause: &str) -> Problems {
    Problems::whole_file(t!("guest {number}: {cause}", number = index + 1, cause))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A stored type that has had a second version.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Party {
        adults: u64,
    }

    impl Versioned for Party {
        const VERSION: u32 = 2;

        fn migrate(_: u32, data: &Value) -> Option<Self> {
            Some(Self { adults: data["guests"].as_u64()? })
        }
    }

    #[test]
    fn a_backups_bookings_are_migrated_as_stored_ones_are() {
        let stored = versioned::decode::<Party>(r#"{"version":1,"data":{"guests":4}}"#).unwrap();
        let backup = open::<Party>(r#"{"version":1,"data":{"bookings":[{"guests":4}]}}"#).unwrap();
        assert_eq!(backup.bookings, [stored]);
        let damaged = open::<Party>(r#"{"version":1,"data":{"bookings":[{"guests":4},{}]}}"#).unwrap_err();
        assert_eq!(damaged.messages("b.json"), ["b.json: booking 2: it is damaged"]);
    }
}
