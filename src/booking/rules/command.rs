//! What a guest can do to a booking.

use super::{Action, Actor, Booking, BookingId, Change, Context, DayBook, Decide, Occasion, Record, Refusal, Request};
use super::{Serving, Status, Visitor, Write};
use crate::restaurant::{Allergen, Sitting};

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

/// A command, with what the guest was shown and said as they gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The command.
    pub command: Command,
    /// The food's total, in the currency's smallest unit. The command is refused if that is now another.
    pub total: Option<u64>,
    /// The allergens that the party avoids. Without it, a booking keeps those that it has.
    pub avoids: Option<Vec<Allergen>>,
}

impl From<Command> for Submission {
    fn from(command: Command) -> Self {
        Self { command, total: None, avoids: None }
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
        let sitting = |request: &Request| situation.sitting_for(request.date, request.time, request.guests).ok();
        self.request().and_then(sitting).into_iter().collect()
    }

    fn visitor(&self) -> Option<Visitor> {
        self.request().map(|request| Visitor::of(&request.contact()))
    }

    fn change(&self, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
        Submission::from(self.clone()).change(id, book, occasion)
    }
}

impl Decide for Submission {
    fn actor(&self) -> Actor {
        self.command.actor()
    }

    fn destinations(&self, id: &BookingId, book: &DayBook, context: Context<'_>) -> Vec<Sitting> {
        self.command.destinations(id, book, context)
    }

    fn visitor(&self) -> Option<Visitor> {
        self.command.visitor()
    }

    fn change(&self, id: &BookingId, book: &DayBook, occasion: &Occasion<'_>) -> Result<Change, Refusal> {
        let wish = |request| Wish { request, avoids: self.avoids.as_deref() };
        let change = Change::from(match (&self.command, book.record(id)) {
            (Command::Book(request), None) => {
                Some(occasion.insert(admit(wish(request), id, book, occasion.context)?, String::new()))
            }
            (_, None) => return Err(Refusal::UnknownBooking),
            (Command::Book(request), Some(record)) => match record.as_made() {
                Some(made) if !wish(request).describes(made) => return Err(Refusal::KeyReused),
                _ => None,
            },
            (Command::Change(request), Some(record)) => amend(wish(request), record, book, occasion)?,
            (Command::Cancel, Some(record)) => cancel(record, occasion)?,
        });
        match (change.booking(id), self.total) {
            (Some(Booking { order, .. }), Some(shown)) if shown != order.total_in_smallest_unit() => {
                Err(Refusal::TotalChanged(Box::new(order.clone())))
            }
            _ => Ok(change),
        }
    }
}

/// All that a guest asks of a booking.
#[derive(Clone, Copy)]
struct Wish<'a> {
    request: &'a Request,
    avoids: Option<&'a [Allergen]>,
}

impl Wish<'_> {
    fn describes(self, booking: &Booking) -> bool {
        self.request.describes(booking) && booking.avoids_just(self.avoids)
    }
}

fn amend(wish: Wish<'_>, record: &Record, book: &DayBook, occasion: &Occasion<'_>) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    let Context { venue, now, .. } = occasion.context;
    let made_next = wish.request.revision.and_then(|seen| record.event_at(seen.saturating_add(1)));
    if made_next.is_some_and(|event| {
        event.by == Actor::Guest && event.action == Action::Changed && wish.describes(&event.booking)
    }) {
        return Ok(None);
    }
    if !booking.is_open(now) {
        return Err(Refusal::NoLongerOpen);
    }
    if wish.describes(booking) {
        return Ok(None);
    }
    if !booking.can_be_changed(&venue.restaurant.online, now) {
        return Err(Refusal::TooLateToChange { phone: venue.restaurant.phone.clone() });
    }
    wish.request.check_revision(booking)?;
    Ok(occasion.update(Action::Changed, record, admit(wish, &booking.id, book, occasion.context)?))
}

fn cancel(record: &Record, occasion: &Occasion<'_>) -> Result<Option<Write>, Refusal> {
    let Record { booking, .. } = record;
    let Context { venue, now, .. } = occasion.context;
    if booking.status == Status::Cancelled {
        return Ok(None);
    }
    if !booking.is_open(now) {
        return Err(Refusal::NoLongerOpen);
    }
    let cancelled_late = booking.status.holds_tables() && !booking.can_be_changed(&venue.restaurant.online, now);
    Ok(occasion.update(Action::Cancelled, record, Booking { cancelled_late, ..booking.marked(Status::Cancelled) }))
}

/// Checks every rule that binds a guest, and returns the booking that the request makes.
fn admit(wish: Wish<'_>, id: &BookingId, book: &DayBook, context: Context<'_>) -> Result<Booking, Refusal> {
    let Wish { request, avoids } = wish;
    let holds = book.holds_beside(id);
    let changing = book.booking(id);
    let situation = context.situation(&holds, changing);
    let sitting = situation.sitting_for(request.date, request.time, request.guests)?;
    let area = match changing {
        Some(own) if request.keeps_seats_of(own) => None,
        _ => Some(request.area(situation.restaurant)?),
    };
    if let Some(area) = area {
        situation.seating(area, sitting, request.guests)?.check(&request.tables)?;
    }
    Serving::at(context.venue, request.date, request.time, changing).check(&request.items)?;
    let mut booking = request.booking(id, context, area, sitting, changing)?;
    if let Some(area) = area {
        booking.status = if area.by_request { Status::Requested } else { Status::Confirmed };
    }
    if let Some(avoids) = avoids {
        booking.avoid(avoids, &context.venue.menu)?;
    }
    booking.contact.check_changed(changing.map(|own| &own.contact))?;
    book.footprint.check(&booking, changing, context)?;
    Ok(booking)
}
