//! What a guest can do to a booking.

use super::{Action, Actor, Booking, BookingId, Change, Context, DayBook, Decide, Occasion, Record, Refusal, Request};
use super::{Status, Write};
use crate::restaurant::Sitting;

/// What a guest can do to a booking. Each is safe to send again: the second time, it alters nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Make it.
    Book(Request),
    /// Replace its details.
    Change(Request),
    /// Give its tables back.
    Cancel,
}

/// A command, with what the guest was shown as they gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The command.
    pub command: Command,
    /// The food's total, in the currency's smallest unit. The command is refused if that is now another.
    pub total: Option<u64>,
}

impl From<Command> for Submission {
    fn from(command: Command) -> Self {
        Self { command, total: None }
    }
}

impl Command {
    /// What it asks for.
    pub fn request(&self) -> Option<&Request> {
        match self {
            Self::Book(request) | Self::Change(request) => Some(request),
            Self::Cancel => None,
        }
    }
}

impl Decide for Command {
    fn actor(&self) -> Actor {
        Actor::Guest
    }

    fn destinations(&self, id: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        let situation = context.situation(&[], book.booking(id));
        self.request().and_then(|request| situation.sitting(request.date, request.time).ok()).into_iter().collect()
    }

    fn change(&self, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
        let write = match (self, book.record(id)) {
            (Self::Book(request), None) => {
                Some(occasion.insert(admit(request, id, book, occasion.context)?, String::new()))
            }
            (_, None) => return Err(Refusal::UnknownBooking),
            (Self::Book(request), Some(record)) => match record.as_made() {
                Some(made) if !request.describes(made) => return Err(Refusal::KeyReused),
                _ => None,
            },
            (Self::Change(request), Some(record)) => amend(request, record, book, occasion)?,
            (Self::Cancel, Some(record)) => cancel(record, occasion)?,
        };
        Ok(write.into())
    }
}

impl Decide for Submission {
    fn actor(&self) -> Actor {
        self.command.actor()
    }

    fn destinations(&self, id: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        self.command.destinations(id, book, context)
    }

    fn change(&self, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
        let change = self.command.change(id, book, occasion)?;
        match (change.booking(id), self.total) {
            (Some(Booking { order, .. }), Some(shown)) if shown != order.total_in_smallest_unit() => {
                Err(Refusal::TotalChanged(Box::new(order.clone())))
            }
            _ => Ok(change),
        }
    }
}

fn amend(
    request: &Request,
    record: &Record,
    book: &DayBook,
    occasion: &Occasion<'_>,
) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    let made_next = request.revision.and_then(|seen| record.event_at(seen.saturating_add(1)));
    if made_next.is_some_and(|event| {
        event.by == Actor::Guest && event.action == Action::Changed && request.describes(&event.booking)
    }) {
        return Ok(None);
    }
    if !booking.is_open(occasion.context.now) {
        return Err(Refusal::NoLongerOpen);
    }
    if request.describes(booking) {
        return Ok(None);
    }
    request.check_revision(booking)?;
    Ok(occasion.update(Action::Changed, record, admit(request, &booking.id, book, occasion.context)?))
}

fn cancel(record: &Record, occasion: &Occasion<'_>) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    if booking.status != Status::Cancelled && !booking.is_open(occasion.context.now) {
        return Err(Refusal::NoLongerOpen);
    }
    Ok(occasion.update(Action::Cancelled, record, booking.marked(Status::Cancelled)))
}

/// Checks every rule that binds a guest, and returns the booking that the request makes.
fn admit(request: &Request, id: &BookingId, book: &DayBook, context: Context<'_>) -> Result<Booking, Refusal> {
    let holds = book.holds_beside(id);
    let changing = book.booking(id);
    let situation = context.situation(&holds, changing);
    let sitting = situation.sitting(request.date, request.time)?;
    let area = match changing {
        Some(own) if request.keeps_seats_of(own) => None,
        _ => Some(request.area(situation.restaurant)?),
    };
    if let Some(area) = area {
        situation.seating(area, sitting, request.guests)?.check(&request.tables)?;
    }
    let booking = request.booking(id, context, area, sitting, changing)?;
    booking.contact.check_changed(changing.map(|own| &own.contact))?;
    Ok(booking)
}
