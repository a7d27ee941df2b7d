//! What a command does to the book: writes, each with the event that says what happened.

use crate::{Action, Booking, BookingId, Event, Invocation, Part, Record, Status};

/// Any number of writes, which a store applies wholly or not at all. A command that alters nothing has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    /// At most one for each booking.
    pub writes: Vec<Write>,
}

/// One booking as it is now to be stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Write {
    /// All of it. Its history ends with the event that says what happened.
    pub record: Record,
    /// How it stands to what is stored.
    pub kind: WriteKind,
}

/// How a write stands to what is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteKind {
    /// Nothing is.
    Insert,
    /// It replaces the booking, and adds to its history.
    Update {
        /// How many of its events are stored already.
        stored_events: usize,
    },
    /// It replaces the history too, and no message about the booking may remain.
    Erase,
}

impl Change {
    /// The events that it adds to its bookings' histories.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.writes.iter().flat_map(Write::new_events)
    }

    /// A booking as it will be, if it is written.
    pub fn booking(&self, id: &BookingId) -> Option<&Booking> {
        self.writes.iter().map(|write| &write.record.booking).find(|booking| booking.id == *id)
    }

    /// Gives each booking whose reference was in use the next one to try. It is named once for each that was.
    pub(crate) fn try_references(&mut self, in_use: &[BookingId]) {
        for Write { record, .. } in self.writes.iter_mut().filter(|write| write.kind == WriteKind::Insert) {
            let attempt = in_use.iter().filter(|id| **id == record.booking.id).count() as u32;
            if attempt == 0 {
                continue;
            }
            record.booking.reference = record.booking.reference.another(&record.booking.id, attempt);
            if let Some(event) = record.history.last_mut() {
                event.booking.reference = record.booking.reference.clone();
            }
        }
    }
}

impl FromIterator<Write> for Change {
    fn from_iter<Writes: IntoIterator<Item = Write>>(writes: Writes) -> Self {
        Self { writes: writes.into_iter().collect() }
    }
}

impl Change {
    /// One booking's write, if it alters anything, and the moves that make room for it.
    pub(crate) fn with_moves(write: Option<Write>, moves: Vec<Write>) -> Self {
        write.into_iter().chain(moves).collect()
    }
}

impl From<Option<Write>> for Change {
    fn from(write: Option<Write>) -> Self {
        write.into_iter().collect()
    }
}

impl Write {
    /// The events that the store does not have yet.
    pub fn new_events(&self) -> &[Event] {
        match self.kind {
            WriteKind::Update { stored_events } => &self.record.history[stored_events..],
            WriteKind::Insert | WriteKind::Erase => &self.record.history,
        }
    }
}

impl Invocation<'_> {
    /// The write that makes a booking.
    pub(crate) fn insert(&self, booking: Booking, staff_notes: String) -> Write {
        let action = if booking.status == Status::Waitlisted { Action::Joined } else { Action::Booked };
        let record = Record { booking: self.completed(booking, None), staff_notes, history: Vec::new() };
        self.write(action, record, WriteKind::Insert)
    }

    /// The write that makes `booking` the next revision of a record, unless it is the same.
    pub(crate) fn update(&self, action: Action, before: &Record, booking: Booking) -> Option<Write> {
        self.update_with_notes(action, before, booking, before.staff_notes.clone())
    }

    /// Likewise, with new notes for the staff.
    pub(crate) fn update_with_notes(
        &self,
        action: Action,
        before: &Record,
        booking: Booking,
        staff_notes: String,
    ) -> Option<Write> {
        let booking = booking.following_waitlist(&before.booking, self.context);
        let action = Action::on_waitlist(before.booking.status, booking.status).unwrap_or(action);
        let booking = self.completed(booking, Some(&before.booking));
        let is_same = Part::differing(&before.booking, &booking).is_empty() && staff_notes == before.staff_notes;
        (!is_same).then(|| self.revise(action, before, booking, staff_notes))
    }

    /// The write that makes `booking` the next revision of a record.
    pub(crate) fn revise(&self, action: Action, before: &Record, booking: Booking, staff_notes: String) -> Write {
        // A history that starts late, or that an older release has left behind, is measured from its own last word.
        let (earlier, earlier_notes) = match before.history.last() {
            Some(last) => (&last.booking, &last.staff_notes),
            None => (&before.booking, &before.staff_notes),
        };
        let mut changed = Part::differing(earlier, &booking);
        changed.extend((staff_notes != *earlier_notes).then_some(Part::StaffNotes));
        let booking = Booking { revision: before.booking.revision.saturating_add(1), ..booking };
        let mut record = Record { booking, staff_notes, history: before.history.clone() };
        record.history.push(self.event(action, changed, &record));
        Write { record, kind: WriteKind::Update { stored_events: before.history.len() } }
    }

    /// The write of a whole record, with one more event.
    pub(crate) fn write(&self, action: Action, mut record: Record, kind: WriteKind) -> Write {
        let has_other_notes = record.history.last().is_some_and(|last| last.staff_notes != record.staff_notes);
        record.history.push(self.event(
            action,
            has_other_notes.then_some(Part::StaffNotes).into_iter().collect(),
            &record,
        ));
        Write { record, kind }
    }

    /// A booking with all that follows from its change, which no command has to work out for itself.
    pub(crate) fn completed(&self, booking: Booking, before: Option<&Booking>) -> Booking {
        let hours = &self.context.venue.restaurant.hours;
        booking.timed(before, self.context.now).noting_hours(before, hours).with_deposit(before, self.context)
    }

    fn event(&self, action: Action, changed: Vec<Part>, after: &Record) -> Event {
        Event {
            at: self.context.now,
            by: self.by.clone(),
            action,
            changed,
            booking: after.booking.clone(),
            staff_notes: after.staff_notes.clone(),
            link: None,
        }
    }
}
