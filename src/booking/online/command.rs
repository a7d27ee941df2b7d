//! What a guest can do to a booking.

use restaurant::{Allergen, Area, Restaurant, Sitting};

use super::admission::{Wish, admit};
use crate::{
    Action, Actor, AnyTable, Booking, BookingId, Change, Context, DayBook, Decide, Invocation, Record, Refusal, Reply,
    Request, Status, Visitor, Write,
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

/// A command, with what the guest was shown and said as they gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    /// The command.
    pub command: Command,
    /// The food's total, in the currency's smallest unit. The command is refused if that is now another.
    pub total: Option<u64>,
    /// The allergens that the party avoids. Without it, a booking keeps those that it has.
    pub avoids: Option<Vec<Allergen>>,
    /// Where the house may choose, for a request that names no tables.
    pub any_table: Option<AnyTable>,
}

impl From<Command> for Submission {
    fn from(command: Command) -> Self {
        Self { command, total: None, avoids: None, any_table: None }
    }
}

impl Submission {
    /// The area that it asks for, by its tables or by name.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a Area> {
        self.command
            .request()?
            .area(restaurant)
            .ok()
            .or_else(|| restaurant.area(self.any_table.as_ref()?.area.as_ref()?))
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

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        Submission::from(self.clone()).change(id, book, invocation)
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

    fn is_refused_without_room(&self) -> bool {
        true
    }

    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let wish = |request| Wish::new(request, self.avoids.as_deref(), self.any_table.as_ref());
        let change = match (&self.command, book.record(id)) {
            (Command::Book(request), None) => {
                let (booking, moves) = admit(wish(request), id, book, invocation)?;
                Change::with_moves(Some(invocation.insert(booking, String::new())), moves)
            }
            (_, None) => return Err(Refusal::UnknownBooking),
            (Command::Book(request), Some(record)) => match record.as_made() {
                Some(made) if made.status.is_entry() || !wish(request).made(made) => {
                    return Err(Refusal::KeyReused);
                }
                _ => Change::default(),
            },
            (Command::Change(_), Some(record)) if record.booking.status.is_entry() => {
                return Err(Refusal::NotYetBooked);
            }
            (Command::Cancel, Some(record)) if record.booking.status.is_entry() => {
                Reply::Leave.change(id, book, invocation)?
            }
            (Command::Change(request), Some(record)) => amend(wish(request), record, book, invocation)?,
            (Command::Cancel, Some(record)) => cancel(record, invocation)?.into(),
        };
        match (change.booking(id), self.total) {
            (Some(Booking { order, .. }), Some(shown)) if shown != order.total_in_smallest_unit() => {
                Err(Refusal::TotalChanged(Box::new(order.clone())))
            }
            _ => Ok(change),
        }
    }
}

fn amend(wish: Wish<'_>, record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let Record { booking, .. } = record;
    let Context { venue, now, .. } = invocation.context;
    let made_next = wish.request.revision.and_then(|seen| record.event_after(seen));
    if made_next.is_some_and(|event| {
        event.by == Actor::Guest && event.action == Action::Changed && wish.describes(&event.booking)
    }) {
        return Ok(Change::default());
    }
    if !booking.is_open(now) {
        return Err(Refusal::NoLongerOpen);
    }
    if wish.describes(booking) {
        return Ok(Change::default());
    }
    if !booking.can_be_changed(&venue.restaurant.online, now) {
        return Err(Refusal::TooLateToChange { phone: venue.restaurant.phone.clone() });
    }
    // A guest who leaves the table to the house need not have seen the house's moves.
    if wish.any_table.is_none() || !wish.request.revision.is_some_and(|seen| record.is_only_moved_since(seen)) {
        wish.request.check_revision(booking)?;
    }
    let (changed, moves) = admit(wish, &booking.id, book, invocation)?;
    Ok(Change::with_moves(invocation.update(Action::Changed, record, changed), moves))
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
    let cancelled_late = booking.status.holds_tables() && !booking.can_be_changed(&venue.restaurant.online, now);
    Ok(invocation.update(Action::Cancelled, record, Booking { cancelled_late, ..booking.marked(Status::Cancelled) }))
}
