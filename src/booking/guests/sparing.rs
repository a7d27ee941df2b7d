//! What a booking that is spared keeps of its guest's record, when that is erased.

use super::GuestNotes;
use crate::model::field::Field;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, BookingId, Change, DayBook, Decide, Refusal};

/// Writes a guest's standing allergies onto some bookings, and their standing notes into the staff's.
/// It is refused if the notes do not fit, since the end that was cut off might be the part that matters.
pub struct KeepNotes {
    /// The bookings beside the one that it is addressed to.
    pub others: Vec<BookingId>,
    pub notes: GuestNotes,
}

impl Decide for KeepNotes {
    fn actor(&self) -> Actor {
        Actor::host()
    }

    fn others(&self) -> Vec<BookingId> {
        self.others.clone()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let mut change = Change::default();
        for id in std::iter::once(id).chain(&self.others) {
            let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
            let mut booking = record.booking.clone();
            let mut kept = GuestNotes { text: record.staff_notes.clone(), avoids: booking.avoids };
            kept.absorb(&self.notes);
            if Field::Notes.storage_problem(&kept.text).is_some() {
                return Err(Refusal::BadStaffNotes);
            }
            booking.avoids = kept.avoids;
            change.writes.extend(invocation.update_with_notes(Action::Changed, record, booking, kept.text));
        }
        Ok(change)
    }
}
