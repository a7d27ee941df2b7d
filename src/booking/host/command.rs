//! What the host can do to the book.
//!
//! The host is not bound by hours, horizons, the weather, taken tables or any rule for booking online.
//! No one can put two parties at one table, or more people than there are seats without asking for chairs.

use restaurant::{Sitting, TableNumber};

use super::{CancelEvent, HostForm, Placing, indoors, placing, restore, sent};
use crate::deposit::{AskRefund, MarkDeposit, paid_for_sitting};
use crate::food::diners;
use crate::model::field::Field;
use crate::model::wait::Wait;
use crate::online::reminder::note_answer;
use crate::terrace::deciding::DecideWeather;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{
    Action, Actor, Booking, BookingId, Change, DayBook, Decide, Event, Record, Refusal, Seeker, Source, Status, Write,
};

/// What the host can do to a booking. Each is safe to send again, except a swap that names no revision.
#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    /// Make it. With no tables, the house finds some. Sent again with other details, it corrects a booking that no one
    /// has changed since.
    Enter {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        form: HostForm,
    },
    /// Replace its details, which may move it, and books an entry of the waitlist.
    Edit(HostForm),
    /// Set its status, which accepts or declines a request. One that holds tables needs them to be free.
    Mark(Status),
    /// Give it the best free tables in any room, at the same time.
    MoveIndoors,
    /// Bring it and these other parties inside, all of them or none. Taken tables are used if need be.
    BringIn(Vec<BookingId>),
    /// Decide whether it and any other parties sit outside, or take that back.
    Weather(DecideWeather),
    /// Keep the house from moving it, or let it again.
    Pin(bool),
    /// Note that the party has said that it is coming, or take that back.
    Coming(bool),
    /// Take off the diner with this id.
    RemoveDiner(String),
    /// Exchange its tables with another party's, in one step.
    Swap {
        /// The other party.
        with: BookingId,
        /// This booking's revision. Without it, sending the swap twice swaps them back.
        revision: Option<u32>,
    },
    /// Give it and any other parties these places, all of them or none.
    Place(Vec<Placing>),
    /// Say how its deposit stands.
    Deposit(MarkDeposit),
    /// Send some or all of its money back through Stripe.
    Refund(AskRefund),
    /// Cancel an event, and tell and refund its guests.
    CancelEvent(CancelEvent),
    /// Merge in these versions from a backup, of which it is one, in one step. They may exchange tables.
    Restore(Vec<Record>),
    /// Take the booking, change or cancellation in the link that a guest sent, given by its code.
    AcceptLink(String),
    /// Say no to it. A booking that holds a table stays as it is; any other is kept as declined.
    DeclineLink(String),
}

impl HostCommand {
    /// The details that it enters or edits.
    pub fn form(&self) -> Option<&HostForm> {
        match self {
            Self::Enter { form, .. } | Self::Edit(form) => Some(form),
            _ => None,
        }
    }

    /// What it brings from a backup.
    pub fn restored(&self) -> &[Record] {
        if let Self::Restore(records) = self { records } else { &[] }
    }
}

impl Decide for HostCommand {
    fn actor(&self) -> Actor {
        Actor::host()
    }

    fn others(&self) -> Vec<BookingId> {
        match self {
            Self::Swap { with, .. } => vec![with.clone()],
            Self::BringIn(others)
            | Self::Weather(DecideWeather { others, .. })
            | Self::CancelEvent(CancelEvent { bookings: others, .. }) => others.clone(),
            Self::Place(placings) => placings.iter().map(|placing| placing.id.clone()).collect(),
            Self::Restore(records) => records.iter().map(|record| record.booking.id.clone()).collect(),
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
        if let Self::CancelEvent(CancelEvent { event, .. }) = self {
            return context.venue.restaurant.event(event).map(|event| event.sitting).into_iter().collect();
        }
        if let Self::Deposit(_) = self {
            return paid_for_sitting(id, book, context).into_iter().collect();
        }
        let hours = &context.venue.restaurant.hours;
        if let Self::Place(placings) = self {
            return placings.iter().filter_map(|placing| placing.sitting(book.booking(&placing.id)?, hours)).collect();
        }
        let entered = self.form().and_then(|form| form.sitting_for(book.booking(id), hours).ok());
        entered
            .into_iter()
            .chain(self.restored().iter().map(|record| record.booking.sitting.aligned(&hours.zone)))
            .collect()
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let record = book.record(id);
        let existing = || record.ok_or(Refusal::UnknownBooking);
        let write = match self {
            Self::Enter { source, form } => return enter(*source, form, id, book, invocation),
            Self::Edit(form) => return edit(form, existing()?, book, invocation),
            Self::MoveIndoors => return indoors::one(existing()?, book, invocation),
            Self::BringIn(_) => return indoors::all(book, invocation),
            Self::Weather(decision) => return decision.change(id, book, invocation),
            Self::Swap { with, revision } => return swap(existing()?, with, *revision, book, invocation),
            Self::AcceptLink(code) => return sent::accept(code, id, book, invocation),
            Self::DeclineLink(code) => return sent::decline(code, id, book, invocation),
            Self::Place(placings) => return existing().and_then(|_| placing::place(placings, book, invocation)),
            Self::Mark(status) => return Ok(mark(*status, existing()?, book, invocation)),
            Self::Coming(is_coming) => note_answer(*is_coming, existing()?, invocation)?,
            Self::RemoveDiner(diner) => diners::remove(diner, existing()?, invocation),
            Self::Deposit(mark) => return mark.change(existing()?, book, invocation),
            Self::Refund(refund) => refund.write(existing()?, invocation)?,
            Self::CancelEvent(cancel) => return cancel.change(id, book, invocation),
            Self::Pin(pinned) => {
                let record = existing()?;
                invocation.update(Action::Pinned, record, Booking { pinned: *pinned, ..record.booking.clone() })
            }
            Self::Restore(restored) => return restore::merge(id, restored, book, invocation),
        };
        Ok(write.into())
    }
}

fn enter(
    source: Source,
    form: &HostForm,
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
            Some(invocation.insert(Booking { status, ..booking }, staff_notes(form, None)?)),
            moves,
        ));
    };
    if record.booking.source != source {
        return Err(Refusal::KeyReused);
    }
    if record.event_at(0).is_some_and(|event| is_saved_by(form, record, event)) {
        return Ok(Change::default());
    }
    let mut correction = form.clone();
    correction.request.revision = Some(0);
    edit(&correction, record, book, invocation)
}

fn edit(form: &HostForm, record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let Record { booking, .. } = record;
    let request = &form.request;
    if request.revision.is_some_and(|seen| is_repeat(form, record, seen)) {
        return Ok(Change::default());
    }
    if form.waits && booking.status.is_entry() {
        return wait_elsewhere(form, record, invocation);
    }
    let staff_notes = staff_notes(form, Some(record))?;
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

/// Has an entry wait for the form's start and area, in the place that it has in the list. One that has ended stays so.
fn wait_elsewhere(form: &HostForm, record: &Record, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let sitting = form.sitting_for(None, &invocation.context.venue.restaurant.hours)?;
    let within = form.request.any_table.clone().unwrap_or_default();
    let entry = &record.booking;
    let is_elsewhere = |wait: &&Wait| entry.sitting != sitting || wait.within != within;
    let Some(wait) = entry.entry().filter(is_elsewhere).filter(|_| entry.status.is_on_waitlist()) else {
        return Ok(Change::default());
    };
    form.request.check_revision(entry)?;
    let waitlist = Some(Box::new(Wait { from: sitting.time, until: sitting.time, within, ..wait.clone() }));
    Ok(invocation
        .update(Action::Joined, record, Booking { sitting, waitlist, ..entry.marked(Status::Waitlisted) })
        .into())
}

/// Whether a form that was made from a revision is what made the next one.
fn is_repeat(form: &HostForm, record: &Record, seen: u32) -> bool {
    let Some(next) = record.event_after(seen).filter(|event| event.action == Action::Changed) else {
        return false;
    };
    // A form that leaves a movable party at its tables leaves the house free to find it others.
    let mut leaving_it = form.clone();
    if record.event_at(seen).is_some_and(|event| event.booking.is_at(&form.request.tables)) {
        leaving_it.request.tables.clear();
    }
    is_saved_by(form, record, next) || is_saved_by(&leaving_it, record, next)
}

/// Whether an event of a record is what saving a form would have made.
fn is_saved_by(form: &HostForm, record: &Record, event: &Event) -> bool {
    form.describes(&event.booking) && form.notes_on(Some(record)) == event.staff_notes
}

fn staff_notes(form: &HostForm, record: Option<&Record>) -> Result<String, Refusal> {
    let notes = form.notes_on(record);
    Field::Notes.storage_problem(notes).map_or(Ok(notes.into()), |_| Err(Refusal::BadStaffNotes))
}

fn mark(status: Status, record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Change {
    if status == Status::Confirmed && record.awaits_payment_since_accepted() {
        return Change::default();
    }
    let action = Action::marking(record.booking.status, status);
    let mut booking = record.booking.marked(status);
    let room = (action == Action::Accepted).then(|| other_tables(&booking, book, invocation)).flatten();
    let moves = room.map(|(tables, moves)| {
        booking.seat_anywhere(&invocation.context.venue.restaurant, &tables, booking.movable.clone());
        moves
    });
    Change::with_moves(invocation.update(action, record, booking), moves.unwrap_or_default())
}

/// A request holds nothing. Where it left its table to the house and that has since gone to another party, the
/// request gives way.
fn other_tables(
    accepted: &Booking,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Option<(Vec<TableNumber>, Vec<Write>)> {
    let own = accepted.occupancy()?;
    let areas = own.movable.as_ref()?.areas(&invocation.context.venue.restaurant).collect();
    book.occupancies_beside(&accepted.id).iter().find_map(|other| own.clash(other, None))?;
    book.make_room_for(&accepted.id, Seeker::anywhere(areas, own.span, own.guests), invocation)
}

fn swap(
    one: &Record,
    id: &BookingId,
    seen: Option<u32>,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<Change, Refusal> {
    let other = book.record(id).ok_or(Refusal::UnknownBooking)?;
    if let Some(revision) = seen.filter(|&seen| seen != one.booking.revision) {
        let made_next = one.event_after(revision).filter(|event| event.action == Action::Swapped);
        let is_twin = |event: &Event| made_next.is_some_and(|own| (own.action, own.at) == (event.action, event.at));
        return if other.history.iter().any(is_twin) { Ok(Change::default()) } else { Err(Refusal::ChangedMeanwhile) };
    }
    if one.booking.id == *id || !one.booking.status.holds_tables() || !other.booking.status.holds_tables() {
        return Err(Refusal::NothingToSwap);
    }
    let mut change = Change::default();
    for (mover, Record { booking: leaver, .. }) in [(one, other), (other, one)] {
        let mut form = HostForm::of(&mover.booking);
        form.request.tables = leaver.tables.clone();
        let moved = form.booking(&mover.booking.id, invocation.context, mover.booking.source, Some(&mover.booking))?;
        change.writes.extend(invocation.update(Action::Swapped, mover, moved));
    }
    Ok(change)
}
