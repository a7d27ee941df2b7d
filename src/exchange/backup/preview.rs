//! What restoring a backup will do, before it is done.

use std::collections::BTreeMap;

use base::time::{ClockTime, Instant};
use booking::{Booking, BookingId, Occupancy, Record, Status};

use super::Archive;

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
struct Step {
    booking: Booking,
    /// What will come of it, if the book does not change meanwhile.
    outcome: Outcome,
}

impl Archive {
    /// What restoring into a book would do now, in the order in which to do it.
    pub fn preview(&self, book: &[Booking], now: Instant) -> Vec<(Record, Outcome)> {
        steps(&self.bookings, book, now).map(|(id, step)| (self.record(id, step.booking), step.outcome)).collect()
    }
}

/// Each step, with the id that its booking has in the backup.
fn steps<'a>(
    restored: &'a [Booking],
    book: &[Booking],
    now: Instant,
) -> impl Iterator<Item = (&'a BookingId, Step)> + use<'a> {
    let mut merged = Merged::default();
    book.iter().for_each(|booking| merged.put(booking.clone()));
    book.iter().for_each(|booking| merged.note_if_present(booking, now));
    let named = |booking: &'a Booking| (&booking.id, Booking { id: merged.id_of(&booking.id), ..booking.clone() });
    let mut bookings: Vec<_> = restored.iter().map(named).collect();
    // Later revisions give up their tables together, since each may be taking another's.
    bookings.iter().for_each(|(_, booking)| merged.release_for(booking));
    bookings.sort_by_key(|(_, booking)| (!merged.by_id.contains_key(&booking.id), booking.status.holds_tables()));
    bookings.into_iter().map(move |(id, booking)| (id, merged.take(booking, now)))
}

/// A book as it will be part of the way through a restore.
#[derive(Default)]
struct Merged {
    by_id: BTreeMap<BookingId, Booking>,
    by_start: BTreeMap<(Instant, BookingId), Vec<Occupancy>>,
    /// Those who are still at their tables, of the book's own parties and a spreadsheet's.
    present: BTreeMap<BookingId, Occupancy>,
}

impl Merged {
    fn put(&mut self, booking: Booking) {
        if let Some(old) = self.by_id.get(&booking.id) {
            self.by_start.remove(&(old.occupies().start, old.id.clone()));
        }
        self.by_start.insert((booking.occupies().start, booking.id.clone()), booking.occupancies().collect());
        self.by_id.insert(booking.id.clone(), booking);
    }

    fn note_if_present(&mut self, booking: &Booking, now: Instant) {
        let occupancy = booking.occupancy().filter(|occupancy| occupancy.seated && booking.is_here_or_coming(now));
        self.present.extend(occupancy.map(|occupancy| (booking.id.clone(), occupancy)));
    }

    /// A booking's id here. One row of a spreadsheet is one booking, wherever it was imported.
    fn id_of(&self, id: &BookingId) -> BookingId {
        let twin = id.fingerprint().filter(|_| !self.by_id.contains_key(id)).and_then(|fingerprint| {
            let (next, _) = self.by_id.range(BookingId(fingerprint.into())..).next()?;
            (next.fingerprint() == Some(fingerprint)).then_some(next)
        });
        twin.unwrap_or(id).clone()
    }

    fn release_for(&mut self, restored: &Booking) {
        if let Some(own) = self.by_id.get(&restored.id).filter(|own| own.revision < restored.revision) {
            self.by_start.remove(&(own.occupies().start, own.id.clone()));
            self.present.remove(&own.id);
        }
    }

    fn take(&mut self, booking: Booking, now: Instant) -> Step {
        let outcome = match self.by_id.get(&booking.id) {
            Some(own) if own.revision == booking.revision && !is_same(own, &booking) && !booking.status.is_entry() => {
                // Each was changed without knowing of the other, so both are kept.
                let id = BookingId(format!("{}-{}", booking.id, booking.revision));
                return self.take(Booking { id, status: Status::Clash, ..booking }, now);
            }
            Some(own) if own.revision >= booking.revision => return Step { booking, outcome: Outcome::AlreadyThere },
            _ if booking.status == Status::Clash || self.clashes(&booking) || self.is_sat_at(&booking, now) => {
                Outcome::Clash
            }
            Some(_) => Outcome::Updated,
            None => Outcome::Added,
        };
        if outcome == Outcome::Added && is_as_imported(&booking) {
            self.note_if_present(&booking, now);
        }
        self.put(if outcome == Outcome::Clash { booking.marked(Status::Clash) } else { booking.clone() });
        Step { booking, outcome }
    }

    fn is_sat_at(&self, booking: &Booking, now: Instant) -> bool {
        booking.occupancy().is_some_and(|own| self.present.values().any(|other| own.clash(other, Some(now)).is_some()))
    }

    fn clashes(&self, booking: &Booking) -> bool {
        let span = booking.occupies();
        let key = |moment| (moment, BookingId(String::new()));
        let near = self.by_start.range(key(span.start.plus_minutes(-i64::from(ClockTime::DAY)))..key(span.end));
        let others = near.filter(|((_, id), _)| *id != booking.id).flat_map(|(_, occupancies)| occupancies);
        booking.occupancies().any(|own| own.obstacle(others.clone(), None).is_some())
    }
}

/// A store gives a new reference to a booking whose own is in use, which is no change to it. Nor is it one that two
/// imports have seated a row differently.
fn is_same(own: &Booking, restored: &Booking) -> bool {
    is_as_imported(restored) || *own == Booking { reference: own.reference.clone(), ..restored.clone() }
}

fn is_as_imported(booking: &Booking) -> bool {
    booking.revision == 0 && booking.id.fingerprint().is_some()
}
