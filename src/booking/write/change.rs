//! What a command does to the book: writes, each with the event that says what happened.

use crate::{Booking, BookingId, Event, Part, Record};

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
    /// Alters its booking, as part of the step that it already records.
    pub(crate) fn amend(&mut self, alter: impl FnOnce(&mut Booking)) {
        let before = self.record.booking.clone();
        alter(&mut self.record.booking);
        self.note_changes_since(&before);
    }

    fn note_changes_since(&mut self, before: &Booking) {
        let Record { booking, history, .. } = &mut self.record;
        let (Some(event), altered) = (history.last_mut(), Part::differing(before, booking)) else { return };
        Part::copy(booking, &mut event.booking, |part| altered.contains(&part));
        let unlisted: Vec<_> = altered.into_iter().filter(|part| !event.changed.contains(part)).collect();
        event.changed.extend(unlisted.into_iter().filter(|_| self.kind != WriteKind::Insert));
    }

    /// The events that the store does not have yet.
    pub fn new_events(&self) -> &[Event] {
        match self.kind {
            WriteKind::Update { stored_events } => &self.record.history[stored_events..],
            WriteKind::Insert | WriteKind::Erase => &self.record.history,
        }
    }
}
