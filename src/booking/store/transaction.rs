//! The write path: read what a command needs, decide it, and store the change.

use std::collections::BTreeSet;

use base::time::Date;
use restaurant::Sitting;
use seating::Engine;

use super::StoreError;
use crate::deposit::Till;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Actor, Allocation, Booking, BookingId, Change, DayBook, Decide, LeftBehind, Refusal, Visitor};

/// How often a write starts again, to see more of the book or because another got in first. It has one more
/// try for each of its bookings, whose reference may be in use.
const MOST_TRIES: usize = 10;

/// The part of the book that a transaction reads, and keeps others from writing.
pub struct Scope {
    /// The bookings to read whole.
    pub ids: Vec<BookingId>,
    /// The sittings whose days' allocations are read, with any other allocation that overlaps them or a movable party.
    pub sittings: Vec<Sitting>,
    /// The bookings on other days that count against those days' events. Their allocations are read too.
    pub left_behind: LeftBehind,
    /// The visitor whose other bookings are read, and the date from which they are.
    pub visitor: Option<(Visitor, Date)>,
    /// Whether, with no visitor, the entries on its days' waitlists are read in place of a visitor's bookings.
    pub with_waitlists: bool,
    /// Whether the records of movable parties may be left unread at first. On a full day they are most of the reading.
    pub may_skip_movable: bool,
}

impl Scope {
    /// The parties whose records are read as well, because the house might move them.
    pub fn movable<'a>(&self, allocations: &'a [Allocation]) -> Vec<&'a BookingId> {
        let is_on_a_day = |own: Sitting| self.sittings.iter().any(|sitting| sitting.date == own.date);
        let movable = allocations
            .iter()
            .filter(|allocation| allocation.occupancy.movable.is_some() && allocation.sitting.is_some_and(is_on_a_day));
        let mut ids: Vec<_> = movable.map(|allocation| &allocation.id).collect();
        // A party's place inside follows its own.
        ids.dedup();
        ids
    }

    /// The days of its sittings, in order.
    pub fn days(&self) -> Vec<Date> {
        let mut days: Vec<_> = self.sittings.iter().map(|sitting| sitting.date).collect();
        tiny_sort::unstable::sort(&mut days);
        days.dedup();
        days
    }
}

/// Why a change was not stored.
pub enum NotStored {
    /// This new booking's reference is another's.
    ReferenceInUse(BookingId),
    /// A write outside the scope has made it wrong.
    Raced,
    /// The store failed.
    Failed(StoreError),
}

impl<Error: Into<StoreError>> From<Error> for NotStored {
    fn from(error: Error) -> Self {
        Self::Failed(error.into())
    }
}

/// What a kind of storage supplies to the write path.
pub trait Storage {
    /// Dropping one undoes it.
    type Transaction;

    /// The seating engine that decides this storage's commands.
    const ENGINE: Engine = Engine::LINKED;

    /// How its book takes money.
    fn till(&self) -> Till {
        Till::Absent
    }

    /// Starts a transaction, and reads the part of the book that a command needs.
    async fn begin(&self, scope: &Scope) -> Result<(Self::Transaction, DayBook), StoreError>;

    /// The book again with its movable parties, if it was read without them.
    async fn with_movable(&self, _: &mut Self::Transaction, _: &Scope) -> Result<Option<DayBook>, StoreError> {
        Ok(None)
    }

    /// Stores all of a change, or none of it.
    async fn commit(&self, transaction: Self::Transaction, change: &Change) -> Result<(), NotStored>;
}

/// Does a command, and returns the booking that it is addressed to as that now stands.
pub async fn apply(
    storage: &impl Storage,
    id: &BookingId,
    command: &impl Decide,
    context: Context<'_>,
) -> Result<Booking, StoreError> {
    apply_as(storage, command.actor(), id, command, context).await
}

/// Decides a command and stores the result, in the name of whoever is known to have given it.
pub async fn apply_as<Kind: Storage>(
    storage: &Kind,
    by: Actor,
    id: &BookingId,
    command: &impl Decide,
    context: Context<'_>,
) -> Result<Booking, StoreError> {
    let invocation = Invocation { context, by, engine: Kind::ENGINE, till: storage.till() };
    let mut named = BTreeSet::new();
    let ids = std::iter::once(id.clone()).chain(command.others()).filter(|id| named.insert(id.clone())).collect();
    let online = &context.venue.restaurant.online;
    let visitor = command.visitor().filter(|_| online.max_per_visitor.is_some() || online.waitlist);
    let sittings = command.destinations(id, &DayBook::default(), context);
    let left_behind = |sittings: &[Sitting]| LeftBehind::by_events_on(sittings.iter().map(|own| own.date), context);
    let mut scope = Scope {
        ids,
        left_behind: left_behind(&sittings),
        sittings,
        visitor: visitor.map(|visitor| (visitor, context.first_open_date())),
        with_waitlists: false,
        // A party that finds no place inside may be booked without, so that is no refusal.
        may_skip_movable: command.is_refused_without_room() && !context.venue.restaurant.has_fallbacks(),
    };
    let mut references_in_use = Vec::new();
    for _ in 0..MOST_TRIES + scope.ids.len() {
        let (mut transaction, book) = storage.begin(&scope).await?;
        let mut book = if command.is_of_the_past() { book.aligned(context) } else { book.standing_now(context) };
        // Where a stored booking sits is known only once it has been read.
        let mut sittings = command.destinations(id, &book, context);
        sittings.extend(book.records.iter().map(|record| record.booking.sitting));
        if !sittings.iter().all(|sitting| scope.sittings.contains(sitting)) {
            (scope.left_behind, scope.sittings) = (left_behind(&sittings), sittings);
            continue;
        }
        let mut decision = book.decide(id, command, &invocation);
        if matches!(decision, Err(Refusal::NoRoom { .. } | Refusal::Booked(_)))
            && let Some(whole) = storage.with_movable(&mut transaction, &scope).await?
        {
            book = DayBook { visitor_bookings: book.visitor_bookings, ..whole.standing_now(context) };
            decision = book.decide(id, command, &invocation);
        }
        let mut change = decision?;
        // A guest waits once, and no longer when they get a table. Their entries too are known only once they are read.
        let booked = book.newly_booked(id, &change, context.now);
        let put_back = book.put_back(id, &change);
        if online.waitlist && (!booked.is_empty() || put_back.is_some()) {
            if scope.visitor.is_none() && !scope.with_waitlists {
                scope.with_waitlists = true;
                continue;
            }
            let entries_beside = |booking| book.visitor_bookings.entries_beside(booking, &context.venue.restaurant);
            if put_back.as_ref().is_some_and(|entry| !entries_beside(entry).is_empty()) {
                return Err(Refusal::HasJoinedAgain.into());
            }
            let ending: Vec<_> = booked.iter().map(|booking| (&booking.id, entries_beside(booking))).collect();
            let ids = ending.iter().flat_map(|(_, entries)| entries).map(|entry| entry.id.clone());
            let unread: BTreeSet<_> = ids.filter(|id| !scope.ids.contains(id)).collect();
            if !unread.is_empty() {
                scope.ids.extend(unread);
                continue;
            }
            for (id, mut entries) in ending {
                change.carry_over(id, &entries);
                entries.retain(|entry| change.booking(&entry.id).is_none());
                change.writes.extend(book.end_entries(&entries, &invocation));
            }
        }
        change.try_references(&references_in_use);
        let stored = if change.writes.is_empty() { Ok(()) } else { storage.commit(transaction, &change).await };
        match stored {
            Ok(()) => return Ok(change.booking(id).or(book.booking(id)).ok_or(Refusal::UnknownBooking)?.clone()),
            Err(NotStored::ReferenceInUse(id)) => references_in_use.push(id),
            Err(NotStored::Raced) => {}
            Err(NotStored::Failed(error)) => return Err(error),
        }
    }
    Err(StoreError::Busy)
}
