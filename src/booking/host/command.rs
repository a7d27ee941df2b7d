//! What the host can do to the book.
//!
//! The host is not bound by hours, horizons, the weather, taken tables or any rule for booking online.
//! No one can put two parties at one table, or more people than there are seats without asking for chairs.

use restaurant::Sitting;
use serde::{Deserialize, Serialize};

use super::{Entry, Form, Placing, indoors, placing, restore, sent};
use crate::deposit::MarkDeposit;
use crate::online::reminder::note_answer;
use crate::{
    Action, Actor, Booking, BookingId, Change, Context, DayBook, Decide, Event, Field, Invocation, Record, Refusal,
    Source, Status, Write,
};

/// What the host can do to a booking. Each is safe to send again, except a swap that names no revision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum HostCommand {
    /// Make it. With no tables, the house finds some. Sent again with other details, it corrects a booking that no one has changed since.
    Enter {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        entry: Entry,
    },
    /// Like `enter`, with the staff's notes.
    EnterForm {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        form: Form,
    },
    /// Replace its details, which may move it, and books an entry of the waitlist. The staff's notes stay.
    Edit(Entry),
    /// Replace its details and the staff's notes.
    EditForm(Form),
    /// Set its status, which accepts or declines a request. One that holds tables needs them to be free.
    Mark(Status),
    /// Give it the best free tables in any room, at the same time.
    MoveIndoors,
    /// Bring it and these other parties inside, all of them or none. Taken tables are used if need be.
    BringIn(Vec<BookingId>),
    /// Keep the house from moving it, or let it again.
    Pin(bool),
    /// Note that the party has said that it is coming, or take that back.
    Coming(bool),
    /// Exchange its tables with another party's, in one step.
    Swap(Swap),
    /// Give it and any other parties these places, all of them or none.
    Place(Vec<Placing>),
    /// Say how its deposit stands.
    Deposit(MarkDeposit),
    /// Merge in this version from a backup.
    Restore(Box<Booking>),
    /// Likewise, with its notes and history.
    RestoreRecord(Box<Record>),
    /// Likewise for all of these, of which it is one, in one step. They may exchange tables.
    RestoreMany(Vec<Record>),
    /// Take the booking, change or cancellation in the link that a guest sent, given by its code.
    AcceptLink(String),
    /// Say no to it. A booking that holds a table stays as it is; any other is kept as declined.
    DeclineLink(String),
}

/// The other party of a swap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Swap {
    /// Its id. Sending this twice swaps them back.
    With(BookingId),
    /// Its id, in a form that is safe to send again.
    Once {
        /// Its id.
        with: BookingId,
        /// The revision of the booking that the command is addressed to.
        revision: u32,
    },
}

impl HostCommand {
    /// The details that it enters or edits.
    pub fn entry(&self) -> Option<&Entry> {
        match self {
            Self::Enter { entry, .. } | Self::Edit(entry) => Some(entry),
            Self::EnterForm { form, .. } | Self::EditForm(form) => Some(&form.entry),
            _ => None,
        }
    }

    /// The bookings that it brings from a backup.
    pub fn restored(&self) -> Vec<&Booking> {
        match self {
            Self::Restore(booking) => vec![booking],
            Self::RestoreRecord(record) => vec![&record.booking],
            Self::RestoreMany(records) => records.iter().map(|record| &record.booking).collect(),
            _ => Vec::new(),
        }
    }
}

impl Decide for HostCommand {
    fn actor(&self) -> Actor {
        Actor::host()
    }

    fn others(&self) -> Vec<BookingId> {
        match self {
            Self::Swap(Swap::With(other) | Swap::Once { with: other, .. }) => vec![other.clone()],
            Self::BringIn(others) => others.clone(),
            Self::Place(placings) => placings.iter().map(|placing| placing.id.clone()).collect(),
            Self::RestoreMany(records) => records.iter().map(|record| record.booking.id.clone()).collect(),
            _ => Vec::new(),
        }
    }

    fn is_of_the_past(&self) -> bool {
        !self.restored().is_empty()
    }

    fn destinations(&self, id: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        if let Self::AcceptLink(code) | Self::DeclineLink(code) = self {
            return sent::destination(code, book, context).into_iter().collect();
        }
        let hours = &context.venue.restaurant.hours;
        if let Self::Place(placings) = self {
            return placings.iter().filter_map(|placing| placing.sitting(book.booking(&placing.id)?, hours)).collect();
        }
        let entered = self.entry().and_then(|entry| entry.sitting_for(book.booking(id), hours).ok());
        entered.into_iter().chain(self.restored().iter().map(|booking| booking.sitting.aligned(&hours.zone))).collect()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id);
        let existing = || record.ok_or(Refusal::UnknownBooking);
        let form = |entry: &Entry| Form {
            staff_notes: record.map(|record| record.staff_notes.clone()).unwrap_or_default(),
            ..Form::new(entry.clone())
        };
        let write = match self {
            Self::Enter { source, entry } => return enter(*source, &form(entry), id, book, invocation),
            Self::EnterForm { source, form } => return enter(*source, form, id, book, invocation),
            Self::Edit(entry) => return edit(&form(entry), existing()?, book, invocation),
            Self::EditForm(form) => return edit(form, existing()?, book, invocation),
            Self::MoveIndoors => return indoors::one(existing()?, book, invocation),
            Self::BringIn(_) => return indoors::all(book, invocation),
            Self::Swap(other) => return swap(existing()?, other, book, invocation),
            Self::AcceptLink(code) => return sent::accept(code, id, book, invocation),
            Self::DeclineLink(code) => return sent::decline(code, id, book, invocation),
            Self::Place(placings) => return existing().and_then(|_| placing::place(placings, book, invocation)),
            Self::Mark(status) => mark(*status, existing()?, invocation),
            Self::Coming(is_coming) => note_answer(*is_coming, existing()?, invocation)?,
            Self::Deposit(mark) => mark.write(existing()?, invocation)?,
            Self::Pin(pinned) => {
                let record = existing()?;
                invocation.update(Action::Pinned, record, Booking { pinned: *pinned, ..record.booking.clone() })
            }
            Self::Restore(booking) => {
                let staff_notes = record.map(|record| record.staff_notes.clone()).unwrap_or_default();
                return restore::merge(id, Record { staff_notes, ..Record::from(*booking.clone()) }, book, invocation);
            }
            Self::RestoreRecord(restored) => return restore::merge(id, *restored.clone(), book, invocation),
            Self::RestoreMany(restored) => return restore::merge_all(id, restored, book, invocation),
        };
        Ok(write.into())
    }
}

fn enter(
    source: Source,
    form: &Form,
    id: &BookingId,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<Change, Refusal> {
    let Some(record) = book.record(id) else {
        let status = match source {
            Source::WalkIn if form.waits => Status::Waiting,
            Source::WalkIn => Status::Arrived,
            _ => Status::Confirmed,
        };
        let (booking, moves) = form.seated(id, source, book, invocation)?;
        return Ok(Change::with_moves(
            Some(invocation.insert(Booking { status, ..booking }, staff_notes(form)?)),
            moves,
        ));
    };
    if record.booking.source != source {
        return Err(Refusal::KeyReused);
    }
    if record.event_at(0).is_some_and(|event| is_saved_by(form, event)) {
        return Ok(Change::default());
    }
    let mut correction = form.clone();
    correction.entry.request.revision = Some(0);
    edit(&correction, record, book, invocation)
}

fn edit(form: &Form, record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let Record { booking, .. } = record;
    let request = &form.entry.request;
    if request.revision.is_some_and(|seen| is_repeat(form, record, seen)) {
        return Ok(Change::default());
    }
    let staff_notes = staff_notes(form)?;
    let confirms = booking.status == Status::Clash || booking.status.is_entry();
    if confirms || !form.describes(booking) || staff_notes != record.staff_notes {
        request.check_revision(booking)?;
    }
    let (mut edited, moves) = form.seated(&booking.id, booking.source, book, invocation)?;
    if confirms {
        edited.status = Status::Confirmed;
    }
    Ok(Change::with_moves(invocation.update_with_notes(Action::Changed, record, edited, staff_notes), moves))
}

/// Whether a form that was made from a revision is what made the next one.
fn is_repeat(form: &Form, record: &Record, seen: u32) -> bool {
    let Some(next) = record.event_after(seen).filter(|event| event.action == Action::Changed) else {
        return false;
    };
    // A form that leaves a movable party at its tables leaves the house free to find it others.
    let mut leaving_it = form.clone();
    if record.event_at(seen).is_some_and(|event| event.booking.is_at(&form.entry.request.tables)) {
        leaving_it.entry.request.tables.clear();
    }
    is_saved_by(form, next) || is_saved_by(&leaving_it, next)
}

/// Whether an event is what saving a form would have made.
fn is_saved_by(form: &Form, event: &Event) -> bool {
    form.describes(&event.booking) && form.staff_notes.trim() == event.staff_notes
}

fn staff_notes(form: &Form) -> Result<String, Refusal> {
    let notes = form.staff_notes.trim();
    Field::Notes.storage_problem(notes).map_or(Ok(notes.into()), |_| Err(Refusal::BadStaffNotes))
}

fn mark(status: Status, record: &Record, invocation: &Invocation<'_>) -> Option<Write> {
    invocation.update(Action::marking(record.booking.status, status), record, record.booking.marked(status))
}

fn swap(one: &Record, swap: &Swap, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let (Swap::With(id) | Swap::Once { with: id, .. }) = swap;
    let other = book.record(id).ok_or(Refusal::UnknownBooking)?;
    if let Swap::Once { revision, .. } = *swap
        && revision != one.booking.revision
    {
        let made_next = one.event_after(revision).filter(|event| event.action == Action::Swapped);
        let is_twin = |event: &Event| made_next.is_some_and(|own| (own.action, own.at) == (event.action, event.at));
        return if other.history.iter().any(is_twin) { Ok(Change::default()) } else { Err(Refusal::ChangedMeanwhile) };
    }
    if one.booking.id == *id || !one.booking.status.holds_tables() || !other.booking.status.holds_tables() {
        return Err(Refusal::NothingToSwap);
    }
    let mut change = Change::default();
    for (mover, Record { booking: leaver, .. }) in [(one, other), (other, one)] {
        let mut entry = Entry::of(&mover.booking);
        entry.request.tables = leaver.tables.clone();
        let moved = entry.booking(&mover.booking.id, invocation.context, mover.booking.source, Some(&mover.booking))?;
        change.writes.extend(invocation.update(Action::Swapped, mover, moved));
    }
    Ok(change)
}
