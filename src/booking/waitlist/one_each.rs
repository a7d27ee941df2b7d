//! One entry for a guest and a service, and none once they have a table in it.

use std::ops::RangeInclusive;

use base::time::{ClockTime, Instant};
use restaurant::{Hours, Restaurant};

use crate::model::field::Field;
use crate::write::invocation::Invocation;
use crate::{Action, Actor, Booking, BookingId, Change, DayBook, Event, Part, Status, Visitor, VisitorBookings, Write};

impl VisitorBookings {
    /// The other entries that the guest of a booking or an entry has on the list for the same service.
    pub(crate) fn entries_beside(&self, booking: &Booking, restaurant: &Restaurant) -> Vec<&Booking> {
        self.in_service_of(booking, restaurant).filter(|own| own.status.is_on_waitlist()).collect()
    }

    /// Whether the guest of an entry has a table in its service, so that an offer would give them a second.
    pub(crate) fn has_table_beside(&self, entry: &Booking, restaurant: &Restaurant) -> bool {
        self.in_service_of(entry, restaurant).any(|own| own.status.holds_tables() && !own.status.is_entry())
    }

    fn in_service_of<'a>(&'a self, booking: &Booking, restaurant: &Restaurant) -> impl Iterator<Item = &'a Booking> {
        let is_that_day = |other: &&Booking| other.id != booking.id && other.sitting.date == booking.sitting.date;
        let is_theirs_then = move |other: &&Booking| {
            let [own, theirs] = [booking, other].map(|booking| services(booking, &restaurant.hours));
            own.start() <= theirs.end()
                && theirs.start() <= own.end()
                && Visitor::of(&booking.contact).is_same_person(&Visitor::of(&other.contact), restaurant.country())
        };
        self.bookings.iter().filter(is_that_day).filter(is_theirs_then)
    }
}

/// The first and the last of a day's services, such as lunch and dinner, that it could be in. Each is known by its end.
fn services(booking: &Booking, hours: &Hours) -> RangeInclusive<Instant> {
    let Booking { sitting, .. } = booking;
    let closing = |time: ClockTime| hours.closing_time(sitting.date, time).unwrap_or(sitting.span.start);
    let (from, until) = booking.entry().map_or((sitting.time, sitting.time), |wait| (wait.from, wait.until));
    closing(from)..=closing(until)
}

fn last_events(change: &Change) -> impl Iterator<Item = &Event> {
    change.writes.iter().filter_map(|write| write.record.history.last())
}

impl Change {
    /// Gives a booking what its guest said on the entries that it ends: their allergens and answers, and for the staff
    /// their notes, quoted under their name.
    pub(crate) fn carry_over(&mut self, id: &BookingId, entries: &[&Booking]) {
        let Some(Write { record, .. }) = self.writes.iter_mut().find(|write| write.record.booking.id == *id) else {
            return;
        };
        let before = (record.booking.avoids.len(), record.staff_notes.len(), record.booking.questions.len());
        for entry @ Booking { avoids, contact, .. } in entries {
            record.booking.add_answers_of(entry);
            avoids.iter().for_each(|allergen| allergen.add_to(&mut record.booking.avoids));
            if !record.booking.contact.notes.contains(&contact.notes) {
                let notes = format!("{}\n{}: “{}”", record.staff_notes, contact.name, contact.notes);
                record.staff_notes = notes.trim_start().chars().take(Field::Notes.limit()).collect();
            }
        }
        let is_first = record.history.len() == 1;
        let Some(event) = record.history.last_mut() else { return };
        Part::copy(&record.booking, &mut event.booking, |part| matches!(part, Part::Avoids | Part::Answers));
        event.staff_notes.clone_from(&record.staff_notes);
        let parts = [
            (Part::Avoids, event.booking.avoids.len() != before.0),
            (Part::StaffNotes, event.staff_notes.len() != before.1),
            (Part::Answers, event.booking.questions.len() != before.2),
        ];
        for (part, is_altered) in parts {
            if is_altered && !is_first && !event.changed.contains(&part) {
                event.changed.push(part);
            }
        }
    }
}

impl DayBook {
    /// The bookings to which a change gives a table at a time at which they had none: the one that it is addressed to,
    /// or a spreadsheet's that are not over. A backup's are as they were.
    pub(crate) fn newly_booked(&self, id: &BookingId, change: &Change, now: Instant) -> Vec<Booking> {
        let has_table = |booking: &&Booking| matches!(booking.status, Status::Confirmed | Status::Arrived);
        let is_new = |after: &&Booking| {
            let before = self.booking(&after.id).filter(has_table);
            before.is_none_or(|before| before.sitting.span.start != after.sitting.span.start)
        };
        let counts = |event: &&Event| match event.action {
            Action::Imported => event.booking.is_here_or_coming(now),
            Action::Restored | Action::Realigned => false,
            _ => event.booking.id == *id,
        };
        last_events(change)
            .filter(counts)
            .map(|event| &event.booking)
            .filter(has_table)
            .filter(is_new)
            .cloned()
            .collect()
    }

    /// The entry that a change is addressed to, if it returns to the list.
    pub(crate) fn put_back(&self, id: &BookingId, change: &Change) -> Option<Booking> {
        self.booking(id).filter(|before| !before.status.is_on_waitlist())?;
        let event = last_events(change).find(|event| event.booking.id == *id && event.action != Action::Restored)?;
        event.booking.status.is_on_waitlist().then(|| event.booking.clone())
    }

    /// Takes entries off the list. The message about the booking is all that their guest gets.
    pub(crate) fn end_entries(&self, entries: &[&Booking], invocation: &Invocation<'_>) -> Vec<Write> {
        let by_the_house = Invocation { by: Actor::House, ..*invocation };
        let records = entries.iter().filter_map(|entry| self.record(&entry.id));
        let withdrawn =
            |record| by_the_house.update(Action::Withdrawn, record, record.booking.marked(Status::Withdrawn));
        records.filter_map(withdrawn).collect()
    }
}
