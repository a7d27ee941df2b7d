//! Moving in: a spreadsheet of bookings becomes a backup, which is then restored like any other.
//!
//! A [`Sheet`] finds the header and the columns. Each row is read, looked for in the book, and given a table. Whatever
//! is not taken just as it stands gets a [`Remark`].

mod allergens;
mod cells;
mod clock;
mod column;
mod dates;
mod food;
mod identity;
mod language;
mod limits;
mod notes;
mod party;
mod remark;
mod seat;
mod sheet;
mod status;
mod words;
mod workbook;

pub use column::Column;
pub use dates::DateOrder;
pub use remark::{Remark, RowName, RowOutcome};
pub use sheet::{Question, SHEET_LIMIT, Sheet, UnknownStatus};
pub use status::Meaning;

use base::time::{ClockTime, Date, Instant};
use booking::{Booking, Record};
use restaurant::Venue;

use crate::backup::Archive;
use party::Party;

/// What a spreadsheet adds to a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The bookings that the book lacks, in the order of their rows.
    pub archive: Archive,
    /// How many rows it has already.
    pub already_there: usize,
    /// In the order of their rows.
    pub remarks: Vec<Remark>,
}

impl Import {
    /// How many of its bookings ended so long ago that a book which keeps names for so many days will take theirs out.
    pub fn losing_names(&self, keep_days: u16, now: Instant) -> usize {
        let cutoff = now.plus_minutes(-i64::from(keep_days) * i64::from(ClockTime::DAY));
        let is_old = |booking: &&Booking| booking.sitting.span.end < cutoff && booking.contact != Default::default();
        self.archive.bookings.iter().filter(is_old).count()
    }
}

impl Sheet {
    /// Reads the rows, and seats them around what the book holds. The same rows and book always give the same result.
    ///
    /// # Errors
    /// What must be answered first. `order` answers one of the questions, and [`columns`](Self::columns) the other.
    pub fn import(&self, order: Option<DateOrder>, venue: &Venue, book: &[Booking]) -> Result<Import, Question> {
        let order = self.settle(order)?;
        let mut parties = Vec::new();
        let mut remarks = Vec::new();
        for cells in self.cells() {
            let row = cells.name();
            match Party::read(cells, order, self, venue) {
                _ if cells.is_aside() => {
                    remarks.push(Remark { row, outcome: RowOutcome::Noted, words: cells.as_aside() });
                }
                Ok(party) => parties.push(party),
                Err(words) => remarks.push(Remark { row, outcome: RowOutcome::LeftOut, words }),
            }
        }
        let read = parties.len();
        let mut parties = identity::unknown_to(book, parties, &venue.restaurant.languages, &mut remarks);
        seat::all(&mut parties, book, venue);
        let already_there = read - parties.len();
        remarks.extend(parties.iter_mut().flat_map(|party| party.remarks.drain(..)));
        remarks.sort_by_key(|remark| remark.row.number);
        Ok(Import { archive: parties.into_iter().map(Record::from).collect(), already_there, remarks })
    }

    /// All of a book that [`import`](Self::import) has to be given.
    pub fn related(&self, order: Option<DateOrder>, venue: &Venue) -> booking::store::Related {
        let Ok(order) = self.settle(order) else { return booking::store::Related::default() };
        let rows = self.cells().filter(|cells| !cells.is_aside());
        let mut parties: Vec<_> = rows.filter_map(|cells| Party::read(cells, order, self, venue).ok()).collect();
        identity::name(&mut parties, &venue.restaurant.languages);
        booking::store::Related::to(parties.iter().map(|party| &party.booking))
    }

    /// The date of each booking, or its row and why it cannot be read. This much needs no restaurant.
    pub fn dates(&self, order: DateOrder) -> impl Iterator<Item = Result<Date, (RowName, String)>> {
        let rows = self.cells().filter(|cells| !cells.is_aside());
        rows.map(move |cells| cells.outline(order).map(|outline| outline.date).map_err(|cause| (cells.name(), cause)))
    }
}
