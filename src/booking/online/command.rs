//! What a guest can do to a booking.

use restaurant::Sitting;

use super::admission::admit;
use crate::deposit::held_for_payment;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{
    Action, Actor, Booking, BookingId, Change, DayBook, Decide, Record, Refusal, Reply, Request, Status, Visitor, Write,
};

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
        let sitting = |request: &Request| {
            request.at_its_event(situation.changing, situation.restaurant).and_then(|own| own.sitting(&situation)).ok()
        };
        self.request().and_then(sitting).into_iter().collect()
    }

    fn visitor(&self) -> Option<Visitor> {
        self.request().map(|request| Visitor::of(&request.contact()))
    }

    fn is_refused_without_room(&self) -> bool {
        true
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let restaurant = &invocation.context.venue.restaurant;
        let command = match self {
            Self::Book(request) => {
                Self::Book(request.at_its_event(book.record(id).and_then(Record::as_made), restaurant)?)
            }
            Self::Change(request) => Self::Change(request.at_its_event(book.booking(id), restaurant)?),
            Self::Cancel => Self::Cancel,
        };
        let change = match (&command, book.record(id)) {
            (Self::Book(request), None) => {
                let (booking, moves) = admit(request, id, book, invocation)?;
                Change::with_moves(Some(invocation.insert(booking, String::new())), moves)
            }
            (_, None) => return Err(Refusal::UnknownBooking),
            (Self::Book(request), Some(record)) => match record.as_made() {
                Some(made) if made.status.is_entry() || !has_made(request, made) => {
                    return Err(Refusal::KeyReused);
                }
                _ => Change::default(),
            },
            (Self::Cancel, Some(record)) if record.booking.is_unpaid() => Change::default(),
            (Self::Change(_), Some(record)) if record.booking.entry().is_some() => {
                return Err(Refusal::NotYetBooked);
            }
            (Self::Cancel, Some(record)) if record.booking.status.is_entry() => {
                Reply::Leave.change(id, book, invocation)?
            }
            (Self::Change(request), Some(record)) => amend(request, record, book, invocation)?,
            (Self::Cancel, Some(record)) => cancel(record, invocation)?.into(),
        };
        match (change.booking(id), self.request().and_then(|request| request.total)) {
            (Some(Booking { order, .. }), Some(shown)) if shown != order.total_in_smallest_unit() => {
                Err(Refusal::TotalChanged(Box::new(order.clone())))
            }
            _ => Ok(change),
        }
    }
}

fn amend(request: &Request, record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let Record { booking, .. } = record;
    let Context { venue, now, .. } = invocation.context;
    let made_next = request.revision.and_then(|seen| record.event_after(seen));
    if made_next.is_some_and(|event| {
        event.by == Actor::Guest && event.action == Action::Changed && request.is_met_by(&event.booking)
    }) {
        return Ok(Change::default());
    }
    if !booking.is_open(now) {
        return Err(Refusal::NoLongerOpen);
    }
    if request.is_met_by(booking) || request.is_awaited_by(booking) {
        return Ok(Change::default());
    }
    if !booking.can_be_changed(&venue.restaurant.online, now) {
        return Err(Refusal::TooLateToChange { phone: venue.restaurant.phone.clone() });
    }
    if !request.revision.is_some_and(|seen| record.is_as_seen_since(seen, request.left_to_the_house().is_some())) {
        request.check_revision(booking)?;
    }
    let (changed, moves) = admit(request, &booking.id, book, invocation)?;
    Ok(match held_for_payment(request, booking, &changed, invocation) {
        Some(as_it_was) => invocation.update(Action::Changed, record, as_it_was).into(),
        None => Change::with_moves(invocation.update(Action::Changed, record, changed), moves),
    })
}

fn cancel(record: &Record, invocation: &Invocation<'_>) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    let Context { venue, now, .. } = invocation.context;
    if booking.status == Status::Cancelled {
        return Ok(None);
    }
    if !booking.is_open(now) {
        return Err(Refusal::NoLongerOpen);
    }
    let cancelled_late = booking.status == Status::Confirmed && !booking.can_be_changed(&venue.restaurant.online, now);
    Ok(invocation.update(Action::Cancelled, record, Booking { cancelled_late, ..booking.marked(Status::Cancelled) }))
}

/// Whether a request is what made a booking, which may have had more allergens and answers from its guest's entry on
/// the waitlist. A second try may be in another language.
fn has_made(request: &Request, booking: &Booking) -> bool {
    let are_among = request.avoids.iter().flatten().all(|allergen| booking.avoids.contains(allergen));
    let answers = request.answers.clone().unwrap_or_default().tidied();
    let are_given = answers.iter().all(|(id, answer)| booking.answers.get(id) == Some(answer));
    are_among && are_given && Request { avoids: None, answers: None, lang: None, ..request.clone() }.is_met_by(booking)
}
