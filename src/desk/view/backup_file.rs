//! The backup as a file: downloading one, and reading one a part at a time.

use base::t;
use base::text::Problems;
use base::time::Instant;
use base::versioned::Versioned;
use booking::Record;
use booking::store::{HostStore, Listing, Query, Related, StoreError};
use exchange::backup::parts::{Reader, Trailer, Writer, is_in_parts};
use exchange::backup::{Archive, BACKUP_LIMIT};
use serde::{Deserialize, Serialize};
use web::platform::clock;
use web::platform::files::{self, Gathered};
use web::platform::storage::Slot;
use web::store::{Book, SharedStore};
use web_sys::File;
use wording::prelude::*;
use yew::Callback;

use super::Desk;

/// So much of a file is read at once, and gathered before it is handed to the browser.
const PIECE: usize = 4 << 20;
/// Enough of a file's start or end to hold its mark.
const MARK: usize = 200;

/// Starts the download once all of it is here. `progress` is told the megabytes so far.
pub async fn download(desk: &Desk, name: &str, progress: impl Fn(usize)) -> Result<Trailer, StoreError> {
    let file = Gathered::default();
    let tally = match &desk.book {
        Book::Shared(service) => receive(service, &file, progress).await?,
        Book::Device(store) => write(store.list(&Query::Everything).await?, &file),
    };
    file.download(name, "application/json");
    Ok(tally)
}

async fn receive(service: &SharedStore, file: &Gathered, progress: impl Fn(usize)) -> Result<Trailer, StoreError> {
    let mut pending = Vec::new();
    let mut received = 0;
    let take = |bytes: &[u8]| {
        pending.extend_from_slice(bytes);
        if pending.len() > PIECE {
            let ready = pending.len() - MARK;
            file.push(pending.drain(..ready).as_slice());
            received += ready >> 10;
            progress(received >> 10);
        }
    };
    web::store::stream_backup(service, take).await?;
    file.push(&pending);
    let end = String::from_utf8_lossy(&pending[pending.len().saturating_sub(MARK)..]);
    Trailer::ending(&end).ok_or_else(|| StoreError::Unanswered(t!("The backup was cut short on its way.").into()))
}

fn write(
    Listing { bookings, unreadable, mut staff_notes, mut histories, guests, .. }: Listing,
    file: &Gathered,
) -> Trailer {
    let mut writer = Writer::default();
    writer.tally.unreadable = unreadable.len();
    for booking in bookings {
        let staff_notes = staff_notes.remove(&booking.id).unwrap_or_default();
        let history = histories.remove(&booking.id).unwrap_or_default();
        writer.add(Record { booking, staff_notes, history }).inspect(|line| file.push(line.as_bytes()));
    }
    let tally = writer.tally;
    file.push(writer.finish(guests).as_bytes());
    tally
}

/// A chosen file, from its start.
pub struct Parts {
    file: File,
    /// `None` for a file that is read whole.
    reader: Option<Reader>,
    offset: f64,
    pending: Vec<u8>,
    has_ended: bool,
}

impl Parts {
    pub async fn open(file: &File) -> Result<Self, Problems> {
        let reader = is_in_parts(&files::slice(file, 0.0, MARK).await?).then(Reader::default);
        Ok(Self { file: file.clone(), reader, offset: 0.0, pending: Vec::new(), has_ended: false })
    }

    pub fn percent_read(&self) -> usize {
        (100.0 * self.offset / self.file.size()) as usize
    }

    /// The next part, and the bookings that it is to be compared with.
    pub async fn next(&mut self) -> Result<Option<(Archive, Query)>, Problems> {
        while !self.has_ended {
            if self.reader.is_none() {
                self.has_ended = true;
                let whole = Archive::read(&files::open(&self.file, BACKUP_LIMIT).await.bytes?)?;
                let related = Query::Related(Related::to(&whole.bookings));
                return Ok(Some((whole, related)));
            }
            let line = self.line().await?;
            if let Some(part) = self.reader.as_mut().map_or(Ok(None), |reader| reader.read(&line))? {
                let dates = part.bookings.iter().map(|booking| booking.sitting.date);
                let days = dates.clone().min().zip(dates.max()).map(|(first, last)| Query::Between(first, last));
                return Ok(Some((part, days.unwrap_or(Query::Related(Related::default())))));
            }
        }
        self.reader.as_ref().map_or(Ok(()), Reader::finish).map(|()| None)
    }

    async fn line(&mut self) -> Result<Vec<u8>, Problems> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.pending[searched..].iter().position(|&byte| byte == b'\n') {
                return Ok(self.pending.drain(..=searched + end).collect());
            }
            searched = self.pending.len();
            if searched > BACKUP_LIMIT {
                return Err(Problems::too_large(BACKUP_LIMIT));
            }
            let piece = files::slice(&self.file, self.offset, PIECE).await?;
            self.offset += piece.len() as f64;
            self.has_ended = piece.is_empty();
            self.pending.extend(piece);
            if self.has_ended {
                return Ok(std::mem::take(&mut self.pending));
            }
        }
    }
}

/// Downloads a backup, and says so. `progress` is told the megabytes so far, and 0 at the end.
pub async fn back_up(desk: Desk, progress: Callback<usize>) -> Result<String, String> {
    let name = format!("bookings-backup-{}.json", desk.venue.restaurant.hours.today(clock::now()));
    let tally = download(&desk, &name, |megabytes| progress.emit(megabytes)).await;
    progress.emit(0);
    let tally = tally.map_err(nothing_saved)?;
    note_backup();
    report(tally, &name)
}

pub fn nothing_saved(error: StoreError) -> String {
    t!("Nothing was saved. {cause}", cause = error.in_words())
}

/// Whether the browser keeps a download is not for a page to know.
pub fn report(Trailer { bookings, unreadable }: Trailer, name: &str) -> Result<String, String> {
    let started = t!(
        "Your browser is downloading {count} booking as {file}."
            | "Your browser is downloading {count} bookings as {file}.",
        count = bookings,
        file = name
    );
    match unreadable {
        0 => Ok(started),
        _ => {
            let missing = t!(
                "Not in the file: {count} record that cannot be read."
                    | "Not in the file: {count} records that cannot be read.",
                count = unreadable
            );
            Err(format!("{started} {missing}"))
        }
    }
}

/// When a backup was last downloaded in this browser.
#[derive(Serialize, Deserialize)]
struct BackedUp(Instant);

impl Versioned for BackedUp {
    const VERSION: u32 = 1;
}

fn last_backup_slot() -> Slot<BackedUp> {
    Slot::lasting("desk/backed-up")
}

/// The desk then asks for none for a day.
fn note_backup() {
    let _ = last_backup_slot().save(&BackedUp(clock::now()));
}

pub fn last_backup() -> Option<Instant> {
    last_backup_slot().load().ok().flatten().map(|BackedUp(at)| at)
}
