//! The backup file, and how it is merged into a book without dropping anything.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::booking::rules::{Booking, BookingId, Hold, Refusal, Situation, Status};
use crate::text::{Problems, decode_within};
use crate::time::{ClockTime, Instant};
use crate::versioned::{Unreadable, Versioned};

/// The largest backup that is read, in bytes: about 200,000 bookings.
pub const BACKUP_LIMIT: usize = 128 * 1024 * 1024;

/// Every booking of a book.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    /// The bookings.
    pub bookings: Vec<Booking>,
}

impl Versioned for Backup {
    const VERSION: u32 = Booking::VERSION;
}

#[derive(Deserialize)]
#[serde(expecting = "a version and its data")]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// What a restore does with one booking of the backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The book lacks it.
    Added,
    /// The backup has a later revision than the book.
    Updated,
    /// Its table is held, or the book has another version that is no older. It is kept, with no table.
    Clash,
    /// The book has it, or a later revision of it.
    AlreadyThere,
}

/// One booking of a backup, and what restoring it will do.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The booking to send in [`HostCommand::Restore`](super::HostCommand::Restore).
    pub booking: Booking,
    /// What will come of it, if the book does not change meanwhile.
    pub outcome: Outcome,
}

impl Backup {
    /// Reads a backup file. Nothing of a file with any mistake is used.
    pub fn read(bytes: &[u8]) -> Result<Self, Problems> {
        let text = decode_within(bytes, BACKUP_LIMIT)?;
        if !text.trim_start().starts_with('{') {
            return Err(Problems::at(1, "this is not a whole backup: expected the .json file from Download a backup"));
        }
        // Straight from the text, which names the line of a mistake and takes far less memory.
        let fault = |error: serde_json::Error| {
            Problems::at(error.line().max(1), format!("this is not a whole backup of bookings: {error}"))
        };
        if serde_json::from_str::<Envelope<IgnoredAny>>(&text).map_err(fault)?.version > Self::VERSION {
            return Err(Problems::whole_file(format!("this backup {}", Unreadable::Newer)));
        }
        let Envelope::<Self> { data: backup, .. } = serde_json::from_str(&text).map_err(fault)?;
        for (index, booking) in backup.bookings.iter().enumerate() {
            check_shape(booking)
                .map_err(|refusal| Problems::whole_file(format!("booking {}: {refusal}", index + 1)))?;
        }
        Ok(backup)
    }

    /// What restoring into a book would do, in the order in which to do it.
    pub fn preview(&self, book: &[Booking]) -> Vec<Step> {
        let mut draft = Merged::default();
        book.iter().for_each(|booking| draft.put(booking.clone()));
        // Later revisions go first: one may free a table that a new booking has since taken.
        let mut bookings = self.bookings.clone();
        bookings.sort_by_key(|booking| (!draft.by_id.contains_key(&booking.id), booking.status.holds_tables()));
        bookings.into_iter().map(|booking| draft.take(booking)).collect()
    }
}

/// A book as it will be part of the way through a restore.
#[derive(Default)]
struct Merged {
    by_id: BTreeMap<BookingId, Booking>,
    by_start: BTreeMap<(Instant, BookingId), Hold>,
}

impl Merged {
    fn put(&mut self, booking: Booking) {
        if let Some(old) = self.by_id.get(&booking.id) {
            self.by_start.remove(&(old.sitting.span.start, old.id.clone()));
        }
        self.by_start.extend(booking.hold().map(|hold| ((hold.span.start, booking.id.clone()), hold)));
        self.by_id.insert(booking.id.clone(), booking);
    }

    fn take(&mut self, booking: Booking) -> Step {
        let outcome = match self.by_id.get(&booking.id) {
            Some(own) if own.revision == booking.revision && !is_same(own, &booking) => {
                // Each was changed without knowing of the other, so both are kept.
                let id = BookingId(format!("{}-{}", booking.id, booking.revision));
                return self.take(Booking { id, status: Status::Clash, ..booking });
            }
            Some(own) if own.revision >= booking.revision => return Step { booking, outcome: Outcome::AlreadyThere },
            _ if booking.status == Status::Clash || self.clashes(&booking) => Outcome::Clash,
            Some(_) => Outcome::Updated,
            None => Outcome::Added,
        };
        self.put(if outcome == Outcome::Clash { booking.marked(Status::Clash) } else { booking.clone() });
        Step { booking, outcome }
    }

    fn clashes(&self, booking: &Booking) -> bool {
        let span = booking.sitting.span;
        let key = |moment| (moment, BookingId(String::new()));
        let mut near = self.by_start.range(key(span.start.plus_minutes(-i64::from(ClockTime::DAY)))..key(span.end));
        booking.status.holds_tables()
            && near.any(|((_, id), hold)| {
                *id != booking.id
                    && hold.span.overlaps(span)
                    && hold.tables.iter().any(|table| booking.tables.contains(table))
            })
    }
}

/// A store gives a new reference to a booking whose own is in use, which is no change to it.
fn is_same(own: &Booking, restored: &Booking) -> bool {
    *own == Booking { reference: own.reference.clone(), ..restored.clone() }
}

/// The store's own check of one step, against the book as it really is.
pub(super) fn merge(id: &BookingId, restored: &Booking, situation: &Situation<'_>) -> Result<Booking, Refusal> {
    let mut booking = Booking { id: id.clone(), ..restored.clone() };
    check_shape(&booking)?;
    if let Some(own) = situation.changing {
        if own.revision >= booking.revision {
            return Ok(own.clone());
        }
        booking.reference = own.reference.clone();
    }
    let held = situation.held_during(booking.sitting.span);
    let clashes = booking.status.holds_tables() && booking.tables.iter().any(|table| held.contains(table));
    Ok(if clashes { booking.marked(Status::Clash) } else { booking })
}

/// What every store relies on. Tables and dishes need not be in today's XML.
fn check_shape(booking: &Booking) -> Result<(), Refusal> {
    let span = booking.sitting.span;
    let midnight = Instant::utc(booking.sitting.date, ClockTime::from_minutes(0));
    let fault = if !is_plain(&booking.id.0) || !is_plain(&booking.reference.0) {
        "its id or reference is not plain letters and digits"
    } else if !(1..=i64::from(ClockTime::DAY)).contains(&span.minutes())
        || span.start.0.abs_diff(midnight.0) > 3 * 86_400
    {
        "its times do not match its date"
    } else if booking.tables.is_empty() || booking.tables.iter().any(|table| table.0 > 9999) || booking.guests > 99_999
    {
        "its tables or its number of guests are out of range"
    } else {
        return booking.contact.check_filled();
    };
    Err(Refusal::Malformed(fault))
}

/// Whether text is fit to be an id or a reference: up to 80 letters, digits and hyphens.
pub fn is_plain(text: &str) -> bool {
    (1..=80).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
