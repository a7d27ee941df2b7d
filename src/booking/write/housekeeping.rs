//! What the house does to the book unasked.

use super::invocation::Invocation;
use crate::model::occupancy::Occupancy;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Decide, Part, Record, Refusal, Status, WriteKind};

/// Takes the guest out of a booking and its history. The new revision keeps an old backup from putting them back.
pub struct Erase;

impl Decide for Erase {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id).ok_or(Refusal::UnknownBooking)?;
        // No one could be told of an offer.
        let status = if record.booking.status.is_on_waitlist() { Status::Withdrawn } else { record.booking.status };
        let mut nameless = Booking { status, ..record.booking.clone() };
        Part::erase_personal(&mut nameless);
        let mut write = invocation.revise(Action::Erased, record, nameless, String::new());
        for event in &mut write.record.history {
            Part::erase_personal(&mut event.booking);
            event.staff_notes.clear();
            event.link = None;
        }
        write.kind = WriteKind::Erase;
        Ok(Some(write).into())
    }
}

/// The owner does the same to a booking and to these others, all at once, because their guest has asked.
pub struct EraseOnRequest(pub Vec<BookingId>);

impl Decide for EraseOnRequest {
    fn actor(&self) -> Actor {
        Actor::host()
    }

    fn others(&self) -> Vec<BookingId> {
        self.0.clone()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let mut change = Change::default();
        for id in std::iter::once(id).chain(&self.0) {
            change.writes.extend(Erase.change(id, book, invocation)?.writes);
        }
        Ok(change)
    }
}

/// Stores a booking, and these others, at the times that their guests were told, after the restaurant's zone has
/// changed.
///
/// They move together, since one may take the moments that another leaves. Two that then want one table were booked
/// under different zones: the one that is named first keeps it, and the other is flagged for the host.
pub struct Realign(pub Vec<BookingId>);

impl Decide for Realign {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn others(&self) -> Vec<BookingId> {
        self.0.clone()
    }

    fn is_of_the_past(&self) -> bool {
        true
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let staying = book.allocations.iter().filter(|allocation| book.record(&allocation.id).is_none());
        let mut occupancies: Vec<Occupancy> = staying.map(|allocation| allocation.occupancy.clone()).collect();
        // The store has aligned what it shows here. Only what it holds is behind.
        let realign = |record: &Record| {
            let mut booking = record.booking.clone();
            if !booking.take_place_among(&mut occupancies) {
                booking.status = booking.status.displaced();
            }
            invocation.revise(Action::Realigned, record, booking, record.staff_notes.clone())
        };
        Ok(std::iter::once(id).chain(&self.0).filter_map(|id| book.record(id)).map(realign).collect())
    }
}
