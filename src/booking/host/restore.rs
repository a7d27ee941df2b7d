//! Merging bookings of a backup into the book as it really is.

use base::text::xml::value::identifier;
use base::time::{ClockTime, Instant};

use crate::model::field::Field;
use crate::model::occupancy::Occupancy;
use crate::write::invocation::Invocation;
use crate::{
    Action, Booking, BookingId, Change, Damage, DayBook, Diner, Event, Record, Refusal, Write, WriteKind, deposit,
};

/// The later revision of each stands. All give up their tables before any takes its new ones, so a swap is no clash.
pub(super) fn merge(
    addressed: &BookingId,
    restored: &[Record],
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<Change, Refusal> {
    if restored.iter().all(|record| record.booking.id != *addressed) {
        return Err(Refusal::UnknownBooking);
    }
    let mut later: Vec<&Record> = Vec::new();
    for record in restored {
        check_record(record)?;
        let Booking { id, revision, .. } = &record.booking;
        let mut rivals = later.iter().map(|other| &other.booking).chain(book.booking(id));
        if rivals.all(|other| other.id != *id || other.revision < *revision) {
            later.retain(|other| other.booking.id != *id);
            later.push(record);
        }
    }
    let staying =
        book.allocations.iter().filter(|allocation| later.iter().all(|record| record.booking.id != allocation.id));
    let occupancies: Vec<_> = staying.map(|allocation| allocation.occupancy.clone()).collect();
    let mut floor = Floor { own: occupancies.len(), occupancies };
    Ok(later.into_iter().map(|record| write(record.clone(), book, &mut floor, invocation)).collect())
}

/// The tables that are taken, part of the way through a merge.
struct Floor {
    /// The book's own, and then those that have been merged in.
    occupancies: Vec<Occupancy>,
    /// How many are the book's own.
    own: usize,
}

impl Floor {
    /// Whether a party would be seated at a table where another is still sitting, whatever their times. A backup's
    /// parties are not in one another's way, so that it comes out as it was.
    fn is_sat_at(&self, booking: &Booking, action: Action, now: Instant) -> bool {
        let others = if action == Action::Imported { &self.occupancies } else { &self.occupancies[..self.own] };
        booking.occupancy().is_some_and(|own| others.iter().any(|other| own.clash(other, Some(now)).is_some()))
    }
}

/// The book keeps its own history, and gains what the backup knows of later revisions, unless one of those erased it.
fn write(mut restored: Record, book: &DayBook, floor: &mut Floor, invocation: &Invocation<'_>) -> Write {
    restored.booking = restored.booking.aligned(invocation.context.zone());
    let mut kind = WriteKind::Insert;
    let mut action = Action::Restored;
    if let Some(own) = book.record(&restored.booking.id) {
        restored.booking.reference = own.booking.reference.clone();
        // A backup that has no histories knows nothing of the staff's notes.
        if restored.history.is_empty() && restored.staff_notes.is_empty() {
            restored.staff_notes.clone_from(&own.staff_notes);
        }
        if deposit::keep_payments_of(&mut restored.booking, &own.booking) {
            restored.booking.revision = restored.booking.revision.saturating_add(1);
        }
        let is_later = |event: &Event| event.booking.revision > own.booking.revision;
        if restored.history.iter().any(|event| event.action == Action::Erased && is_later(event)) {
            kind = WriteKind::Erase;
        } else {
            restored.history.retain(is_later);
            restored.history.splice(..0, own.history.iter().cloned());
            kind = WriteKind::Update { stored_events: own.history.len() };
        }
    } else if restored.history.is_empty() && restored.booking.id.fingerprint().is_some() {
        // A row that does not say when it was made gives its start for that.
        restored.booking.made = restored.booking.made.min(invocation.context.now);
        action = Action::Imported;
    } else {
        // The link in its mail was made by another book.
        restored.booking.proof_unsent |= restored.booking.needs_proof;
    }
    if floor.is_sat_at(&restored.booking, action, invocation.context.now)
        || !restored.booking.take_place_among(&mut floor.occupancies)
    {
        restored.booking = restored.booking.marked(restored.booking.status.displaced());
    }
    invocation.write(action, restored, kind)
}

fn check_record(record: &Record) -> Result<(), Refusal> {
    if Field::Notes.storage_problem(&record.staff_notes).is_some() {
        return Err(Refusal::BadStaffNotes);
    }
    check_shape(&record.booking)?;
    record.history.iter().try_for_each(|event| check_shape(&event.booking))
}

/// What every store relies on. Tables and dishes need not be in today's XML.
pub fn check_shape(booking: &Booking) -> Result<(), Refusal> {
    let span = booking.sitting.span;
    let midnight = Instant::utc(booking.sitting.date, ClockTime::from_minutes(0));
    let lacks_tables = booking.tables.is_empty() && (booking.status.holds_tables() || !booking.status.is_entry());
    let has_odd_link = booking.payment_url.as_deref().is_some_and(|url| restaurant::link(url).is_err());
    let has_odd_event = booking.event.as_deref().is_some_and(|id| identifier(id).is_err());
    let has_odd_seats = booking.shared_seats.is_some_and(|seats| seats > 9999 || booking.tables.len() > 1);
    let wanted = booking.movable.iter().flat_map(|within| &within.area);
    let mut areas = wanted.chain(booking.fallback.iter().map(|fallback| &fallback.area));
    let is_odd = |diner: &Diner| !is_plain(&diner.id) || Field::Name.storage_problem(&diner.name).is_some();
    let fault = if !is_plain(&booking.id.0) || !is_plain(&booking.reference.0) || has_odd_link || has_odd_event {
        Damage::Id
    } else if !(1..=i64::from(ClockTime::DAY)).contains(&span.minutes())
        || span.start.0.abs_diff(midnight.0) > 3 * 86_400
    {
        Damage::Times
    } else if lacks_tables
        || has_odd_seats
        || booking.tables.iter().chain(booking.fallback.iter().flat_map(|own| &own.tables)).any(|table| table.0 > 9999)
        || booking.guests > 99_999
    {
        Damage::Seating
    } else if areas.any(|area| identifier(area).is_err()) {
        Damage::Area
    } else if booking.status.is_entry() && booking.waitlist.is_none() && !booking.is_unpaid() {
        Damage::Wait
    } else if booking.answers.iter().any(|(_, answer)| !answer.is_storable()) {
        Damage::Answers
    } else if booking.check_diners().is_err() || booking.diners.iter().any(is_odd) {
        Damage::Diners
    } else {
        return booking.contact.check_storable();
    };
    Err(Refusal::Malformed(fault))
}

/// Whether text is fit to be an id or a reference: up to 80 letters, digits and hyphens.
pub fn is_plain(text: &str) -> bool {
    (1..=80).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
