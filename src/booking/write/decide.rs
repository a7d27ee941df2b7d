//! What a command is judged against.

use base::time::{Instant, Zone};
use restaurant::{Sitting, TableNumber};

use super::context::Context;
use super::invocation::Invocation;
use crate::availability::stranded::check_tables;
use crate::model::occupancy::Occupancy;
use crate::{Action, Actor, Booking, BookingId, Change, Record, Refusal, Seeker, Status, Visitor, VisitorBookings};

/// Something that can be done to the book.
pub trait Decide {
    /// Who does it.
    fn actor(&self) -> Actor;

    /// The bookings that it may write, beside the one that it is addressed to.
    fn others(&self) -> Vec<BookingId> {
        Vec::new()
    }

    /// The sittings to which it would move any of its bookings. Those that they have now need not be named.
    fn destinations(&self, _id: &BookingId, _book: &DayBook, _context: Context<'_>) -> Vec<Sitting> {
        Vec::new()
    }

    /// The visitor whose other bookings it must see, if the limit for each visitor binds it.
    fn visitor(&self) -> Option<Visitor> {
        None
    }

    /// Whether it writes down what was so at another time, and so takes no account of who is still sitting where.
    fn is_of_the_past(&self) -> bool {
        false
    }

    /// Whether it either finds a table or is refused for want of one. It can then be tried first with no one moved.
    fn is_refused_without_room(&self) -> bool {
        false
    }

    /// Checks its own rules, for [`DayBook::decide`].
    fn change(&self, id: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal>;
}

/// What one booking keeps from the others. A store knows this even of a record that it cannot read.
#[derive(Clone, Debug, PartialEq)]
pub struct Allocation {
    /// The booking.
    pub id: BookingId,
    /// Its tables, time and guests.
    pub occupancy: Occupancy,
    /// Its sitting, if that is known and is the time for which it has the tables.
    pub sitting: Option<Sitting>,
}

impl Allocation {
    /// A booking's allocation if it stands, and that of its place inside if it has one.
    pub fn of(booking: &Booking) -> Vec<Self> {
        let sitting = Some(booking.sitting).filter(|_| booking.tables_from.is_none());
        booking.occupancies().map(|occupancy| Self { id: booking.id.clone(), occupancy, sitting }).collect()
    }

    /// The allocation at the time that its guest was told.
    pub fn aligned(self, zone: &Zone) -> Self {
        match self.sitting {
            Some(sitting) => self.at(sitting.aligned(zone)),
            None => self,
        }
    }

    fn at(self, sitting: Sitting) -> Self {
        Self { occupancy: Occupancy { span: sitting.span, ..self.occupancy }, sitting: Some(sitting), ..self }
    }
}

/// The part of the book that a command sees.
#[derive(Clone, Debug, Default)]
pub struct DayBook {
    /// The bookings that it may write, where they exist.
    pub records: Vec<Record>,
    /// The parties on their days that the house may move. Any other stays where it is.
    pub movable: Vec<Record>,
    /// Every allocation on their days and on the days that it would move them to, and any other that overlaps them.
    pub allocations: Vec<Allocation>,
    /// What else its visitor has booked, if there is a limit on that.
    pub visitor_bookings: VisitorBookings,
}

impl DayBook {
    /// One of the command's own bookings.
    pub fn record(&self, id: &BookingId) -> Option<&Record> {
        self.records.iter().find(|record| record.booking.id == *id)
    }

    /// One of the command's own bookings, without what only staff see.
    pub fn booking(&self, id: &BookingId) -> Option<&Booking> {
        self.record(id).map(|record| &record.booking)
    }

    /// Adds those of some allocations that it lacks.
    pub fn add_allocations(&mut self, mut more: Vec<Allocation>) {
        more.retain(|allocation| self.allocations.iter().all(|known| known.id != allocation.id));
        self.allocations.append(&mut more);
    }

    /// What the other bookings hold.
    pub fn occupancies_beside(&self, id: &BookingId) -> Vec<Occupancy> {
        self.allocations
            .iter()
            .filter(|allocation| allocation.id != *id)
            .map(|allocation| allocation.occupancy.clone())
            .collect()
    }

    /// Decides a command. Whatever its own rules, no command can put two parties at one table, or overfill a shared one:
    /// a party that is in the way is moved if it may be, and otherwise the command is refused.
    pub fn decide(
        &self,
        id: &BookingId,
        command: &impl Decide,
        invocation: &Invocation<'_>,
    ) -> Result<Change, Refusal> {
        let mut change = command.change(id, self, invocation)?;
        self.check_waitlist(&change)?;
        change.writes.iter().try_for_each(|write| write.record.booking.check_diners())?;
        self.check_accepted(&change, invocation.context)?;
        let now = (!command.is_of_the_past()).then_some(invocation.context.now);
        if let Some(table) = self.overlap(&change, now, |occupancy| !occupancy.is_fallback) {
            let occupancies: Vec<_> =
                change.writes.iter().filter_map(|write| write.record.booking.occupancy()).collect();
            let seekers: Vec<_> = occupancies
                .iter()
                .map(|occupancy| Seeker::at(&occupancy.tables, occupancy.span, occupancy.guests))
                .collect();
            let is_written = |id: &BookingId| change.booking(id).is_some();
            let room = (!self.movable.is_empty()).then(|| self.make_room(&seekers, is_written, invocation)).flatten();
            change.writes.extend(room.ok_or_else(|| self.taken(table, &change, &invocation.by))?.moves);
        }
        self.keep_places_inside(&mut change, invocation)?;
        self.overlap(&change, now, |_| true).map_or(Ok(change), |table| Err(Refusal::Booked(table)))
    }

    /// The allocations as a change would leave them.
    pub(crate) fn allocations_after(&self, change: &Change) -> Vec<Allocation> {
        let untouched = self.allocations.iter().filter(|allocation| change.booking(&allocation.id).is_none()).cloned();
        untouched.chain(change.writes.iter().flat_map(|write| Allocation::of(&write.record.booking))).collect()
    }

    /// Why a change cannot have a table. The host sees no party at one that is only kept in case of bad weather.
    fn taken(&self, table: TableNumber, change: &Change, by: &Actor) -> Refusal {
        let wanted: Vec<_> = change.writes.iter().filter_map(|write| write.record.booking.occupancy()).collect();
        let others = self.allocations.iter().filter(|other| change.booking(&other.id).is_none());
        let mut there =
            others.filter(|other| wanted.iter().any(|own| own.meets(&other.occupancy).is_some())).peekable();
        let is_only_kept = there.peek().is_some() && there.all(|other| other.occupancy.is_fallback);
        if is_only_kept && matches!(by, Actor::Staff(_)) { Refusal::KeptInside(table) } else { Refusal::Booked(table) }
    }

    /// Refuses to confirm a request, an offer or a booking that needs a table, at tables that are gone or too small.
    fn check_accepted(&self, change: &Change, context: Context<'_>) -> Result<(), Refusal> {
        let awaits_yes =
            |status| matches!(status, Status::Requested | Status::Declined | Status::Offered | Status::Clash);
        let events = change.events().filter(|event| !matches!(event.action, Action::Restored | Action::Imported));
        let mut accepted = events.map(|event| &event.booking).filter(|after| {
            matches!(after.status, Status::Confirmed | Status::Arrived)
                && self.record(&after.id).is_some_and(|before| awaits_yes(before.booking.status))
        });
        accepted.try_for_each(|booking| check_tables(booking, &context.venue.restaurant))
    }

    /// A table that a change would newly give to a party while another has it. With `now`, whoever is seated has it.
    /// Of the change's own occupancies, only those that `count` do.
    fn overlap(&self, change: &Change, now: Option<Instant>, count: fn(&Occupancy) -> bool) -> Option<TableNumber> {
        let is_written = |allocation: &&Allocation| change.booking(&allocation.id).is_some();
        let mut after = self.allocations_after(change);
        after.retain(|allocation| !is_written(&allocation) || count(&allocation.occupancy));
        let written = after.iter().filter(is_written);
        let is_as_it_was = |Allocation { id, occupancy, .. }: &Allocation| {
            let mut before = self.booking(id).into_iter().flat_map(Booking::occupancies);
            before.any(|before| {
                (&before.tables, before.span, before.seated) == (&occupancy.tables, occupancy.span, occupancy.seated)
                    && before.shared_seats == occupancy.shared_seats
                    && (occupancy.shared_seats.is_none() || occupancy.guests <= before.guests)
            })
        };
        let mut moved = written.filter(|allocation| !is_as_it_was(allocation));
        moved.find_map(|own| {
            let others = after.iter().filter(|other| other.id != own.id);
            own.occupancy.obstacle(others.map(|other| &other.occupancy), now)
        })
    }

    /// The book as it stands now: [aligned](Self::aligned), and with parties that overstay still at their tables.
    pub fn standing_now(self, context: Context<'_>) -> Self {
        let book = self.aligned(context);
        let allocations = book
            .allocations
            .into_iter()
            .map(|allocation| Allocation { occupancy: allocation.occupancy.as_of(context.now), ..allocation });
        Self { allocations: allocations.collect(), ..book }
    }

    /// Puts what is still to come at the times that guests were told, should the restaurant's zone have changed.
    pub(crate) fn aligned(self, context: Context<'_>) -> Self {
        let first = context.first_open_date();
        let record = |record: Record| match record.booking.sitting.date {
            date if date < first => record,
            _ => Record { booking: record.booking.aligned(context.zone()), ..record },
        };
        // A day has many allocations and few sittings, and the zone is slow to ask.
        let mut known: Vec<(Sitting, Sitting)> = Vec::new();
        let allocation = |allocation: Allocation| match allocation.sitting.filter(|sitting| sitting.date >= first) {
            None => allocation,
            Some(stored) => {
                allocation.at(known.iter().find(|pair| pair.0 == stored).map(|pair| pair.1).unwrap_or_else(|| {
                    let aligned = stored.aligned(context.zone());
                    known.push((stored, aligned));
                    aligned
                }))
            }
        };
        Self {
            records: self.records.into_iter().map(record).collect(),
            movable: self.movable.into_iter().map(record).collect(),
            allocations: self.allocations.into_iter().map(allocation).collect(),
            visitor_bookings: self.visitor_bookings,
        }
    }
}
