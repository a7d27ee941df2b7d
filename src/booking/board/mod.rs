//! The floor as the host sees it now, and the questions that they put to it. Nothing here writes.

mod day;
mod gestures;
mod review;
mod room;
mod shifts;
mod stage;
mod waitlist;

pub use day::{Day, KitchenTotal, weather_turned};
pub use review::{Verdict, Way, WayOut};
pub use room::Quote;
pub use shifts::{DayShift, ShiftName};
pub use stage::Stage;

use base::time::Instant;
use restaurant::{Table, TableNumber, Venue};
use seating::Engine;

use crate::deposit::Till;
use crate::host::{HostCommand, Placing};
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{Actor, Allocation, Booking, BookingId, DayBook, Record, Refusal, Stranded};

/// One day's bookings, at a moment.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    /// The restaurant and the time.
    pub context: Context<'a>,
    /// The bookings, in any state, earliest first.
    pub bookings: &'a [Booking],
}

/// Who has one table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TableUse<'a> {
    /// The party that is there, or else the one that it is kept for, or a block.
    pub party: Option<&'a Booking>,
    /// Whoever has it after that.
    pub next: Option<&'a Booking>,
}

impl<'a> Board<'a> {
    /// One of the bookings.
    pub fn booking(&self, id: &BookingId) -> Option<&'a Booking> {
        self.bookings.iter().find(|booking| booking.id == *id)
    }

    /// Who has a table at a moment. A party that is seated now has it now, whatever its times.
    pub fn table(&self, number: TableNumber, moment: Instant) -> TableUse<'a> {
        let now = self.context.now;
        let on_it = self.bookings.iter().filter(|booking| booking.tables.contains(&number));
        let occupancies: Vec<_> =
            on_it.filter_map(|booking| Some((booking, booking.occupancy()?.as_of(now)))).collect();
        let seated = occupancies
            .iter()
            .filter(|(_, occupancy)| occupancy.seated && (moment == now || occupancy.span.contains(moment)));
        let present = seated.max_by_key(|(booking, _)| booking.arrived);
        let party = present
            .or(occupancies.iter().find(|(_, occupancy)| occupancy.span.contains(moment)))
            .map(|(booking, _)| *booking);
        let is_to_come = |(booking, occupancy): &&(&Booking, Occupancy)| {
            !occupancy.seated && occupancy.span.end > moment && party.is_none_or(|party| party.id != booking.id)
        };
        TableUse { party, next: occupancies.iter().find(is_to_come).map(|(booking, _)| *booking) }
    }

    /// The next party outside for which a table is kept in case of bad weather, from a moment on.
    pub fn kept_for(&self, number: TableNumber, moment: Instant) -> Option<&'a Booking> {
        let keeps = |inside: Occupancy| inside.tables.contains(&number) && inside.span.end > moment;
        self.bookings.iter().find(|booking| booking.occupancy_inside().is_some_and(keeps))
    }

    /// Every party that is at a shared table at a moment, and then those that are still to come.
    pub fn sharing(&self, number: TableNumber, moment: Instant) -> (Vec<&'a Booking>, Vec<&'a Booking>) {
        let now = self.context.now;
        let span = |booking: &Booking| Some(booking.occupancy()?.as_of(now).span);
        let on_it = self.bookings.iter().filter(|booking| booking.tables.contains(&number));
        let left = on_it.filter(|booking| span(booking).is_some_and(|span| span.end > moment));
        left.partition(|booking| span(booking).is_some_and(|span| span.contains(moment)))
    }

    /// The parties that will find too few seats when they come, because the owner has taken some from a shared table, or
    /// has stopped its sharing.
    pub fn overfull(&self) -> Vec<&'a Booking> {
        let Context { venue, now, .. } = self.context;
        let finds_too_few = |party: &&Booking| {
            let Some((_, table)) = party.tables.first().and_then(|&number| venue.restaurant.table(number)) else {
                return false;
            };
            let (there, _) = self.sharing(table.number, party.occupies().start.max(now));
            let seated: u32 = there.iter().map(|own| own.guests.saturating_sub(own.extra_chairs.unwrap_or(0))).sum();
            there.len() > 1 && (!table.shared || seated > table.seats)
        };
        let sharing = self.bookings.iter().filter(|party| party.shared_seats.is_some() && party.is_here_or_coming(now));
        sharing.filter(finds_too_few).collect()
    }

    /// The bookings that this restaurant leaves worse off than an earlier one did, each with the causes.
    pub fn stranded_since(&self, before: &'a Venue) -> Vec<(&'a Booking, Vec<Stranded>)> {
        let Context { venue, now, .. } = self.context;
        let was_overfull = Self { context: Context { venue: before, ..self.context }, ..*self }.overfull();
        let overfull = self.overfull();
        let with_causes = |booking: &'a Booking| {
            let mut causes = Stranded::between(booking, &before.restaurant, &venue.restaurant, now);
            if causes.is_empty() && overfull.contains(&booking) && !was_overfull.contains(&booking) {
                causes.push(Stranded::LessToShare);
            }
            (!causes.is_empty()).then_some((booking, causes))
        };
        self.bookings.iter().filter_map(with_causes).collect()
    }

    /// The seats of a shared table that no one has at a moment. A block has them all.
    pub fn seats_left(&self, table: &Table, moment: Instant) -> u32 {
        let (there, _) = self.sharing(table.number, moment);
        table
            .seats
            .saturating_sub(there.iter().map(|party| party.shared_seats.map_or(table.seats, |_| party.guests)).sum())
    }

    /// The other bookings that have any of these tables for any of this time. Those that share a table are in the way
    /// only if they leave too few seats.
    pub fn in_the_way(&self, occupancy: &Occupancy, own: Option<&BookingId>) -> Vec<&'a Booking> {
        let now = self.context.now;
        let others = self.bookings.iter().filter(|other| Some(&other.id) != own);
        let others: Vec<_> = others.filter_map(|other| Some((other, other.occupancy()?.as_of(now)))).collect();
        let is_blocked = occupancy.obstacle(others.iter().map(|(_, held)| held), Some(now)).is_some();
        let is_there = |held: &Occupancy| held.clash(occupancy, Some(now)).or(held.meets(occupancy)).is_some();
        others.into_iter().filter(|(_, held)| is_blocked && is_there(held)).map(|(other, _)| other).collect()
    }

    /// What the bookings hold, but for some.
    pub fn holds_without(&self, leaving: &[&BookingId]) -> Vec<Occupancy> {
        let staying = self.bookings.iter().filter(|booking| !leaving.contains(&&booking.id));
        staying.flat_map(Booking::occupancies).map(|occupancy| occupancy.as_of(self.context.now)).collect()
    }

    /// What the book would say to some placings, if it is as listed.
    fn try_out(&self, placings: &[Placing]) -> Result<(), Refusal> {
        let first = placings.first().ok_or(Refusal::UnknownBooking)?;
        let record = |booking: &Booking| Record::from(booking.clone());
        let is_movable = |booking: &&Booking| booking.occupancies().any(|occupancy| occupancy.movable.is_some());
        let book = DayBook {
            records: placings.iter().filter_map(|placing| self.booking(&placing.id)).map(record).collect(),
            movable: self.bookings.iter().filter(is_movable).map(record).collect(),
            allocations: self.bookings.iter().flat_map(Allocation::of).collect(),
            ..DayBook::default()
        };
        let invocation =
            Invocation { context: self.context, by: Actor::host(), engine: Engine::LINKED, till: Till::ByLink };
        book.standing_now(self.context).decide(&first.id, &HostCommand::Place(placings.to_vec()), &invocation).map(drop)
    }
}
