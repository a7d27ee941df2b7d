//! Making the writes of a command, each with its event and all that follows from it.

use seating::Engine;

use super::context::Context;
use crate::availability::stranded::noting_hours;
use crate::deposit::Till;
use crate::waitlist::following::following_waitlist;
use crate::write::timing;
use crate::{Action, Actor, Booking, Event, Part, Record, Source, Status, Write, WriteKind, deposit};

/// A context, and who is acting in it.
pub struct Invocation<'a> {
    /// The context.
    pub context: Context<'a>,
    /// Whose name goes into the history.
    pub by: Actor,
    /// The seating engine.
    pub engine: Engine,
    /// How the book takes money.
    pub till: Till,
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

    /// The write of a record's next revision with new notes for the staff, unless nothing is new.
    pub(crate) fn update_with_notes(
        &self,
        action: Action,
        before: &Record,
        booking: Booking,
        staff_notes: String,
    ) -> Option<Write> {
        let booking = following_waitlist(booking, &before.booking, self.context);
        let action = Action::on_waitlist(before.booking.status, booking.status).unwrap_or(action);
        let booking = deposit::with_earlier_deadline(self.completed(booking, Some(&before.booking)), before, &self.by);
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
        changed.retain(|&part| part != Part::Diners);
        changed.extend((booking.diners != before.booking.diners).then_some(Part::Diners));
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
    pub(crate) fn completed(&self, mut booking: Booking, before: Option<&Booking>) -> Booking {
        let restaurant = &self.context.venue.restaurant;
        let place = |own: &Booking| (own.area.clone(), own.sitting.span.start, own.tables.is_empty());
        if booking.source != Source::Block && before.is_none_or(|before| place(before) != place(&booking)) {
            booking.note_event(restaurant);
        }
        let booking = noting_hours(timing::timed(booking, before, self.context.now), before, &restaurant.hours);
        let booking =
            deposit::with_deposit(deposit::without_outdated_change(booking, before), before, &self.by, self.context);
        let circumstances = (&self.by, self.till, self.context);
        deposit::with_payment(deposit::with_refund_by_terms(booking, before, circumstances), before, circumstances)
    }

    fn event(&self, action: Action, changed: Vec<Part>, after: &Record) -> Event {
        Event {
            at: self.context.now,
            by: self.by.clone(),
            action,
            changed,
            // With all of them in each step, a party's history would grow as the square of its size.
            booking: Booking { diners: Vec::new(), ..after.booking.clone() },
            staff_notes: after.staff_notes.clone(),
            link: None,
        }
    }
}
