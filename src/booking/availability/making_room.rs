//! Making room in the book, by moving the parties that left their tables to the house.

use restaurant::TableNumber;

use crate::write::invocation::Invocation;
use crate::{Action, Actor, Allocation, Booking, BookingId, Change, DayBook, Floor, Record, Seeker, Write};

/// Places for some parties, and the moves that free them.
pub(crate) struct Room {
    /// The tables of each party.
    pub seats: Vec<Vec<TableNumber>>,
    /// They belong in the same change as the parties' own writes.
    pub moves: Vec<Write>,
}

impl DayBook {
    /// Finds room for seekers, once the bookings that `is_leaving` picks have given up their tables.
    pub(crate) fn make_room(
        &self,
        seekers: &[Seeker<'_>],
        is_leaving: impl Fn(&BookingId) -> bool,
        invocation: &Invocation<'_>,
    ) -> Option<Room> {
        let staying: Vec<_> = self.allocations.iter().filter(|allocation| !is_leaving(&allocation.id)).collect();
        let occupancy = |allocation: &&Allocation| {
            let mut occupancy = allocation.occupancy.clone();
            occupancy.movable = occupancy.movable.filter(|_| self.movable_record(&allocation.id).is_some());
            occupancy
        };
        let occupancies: Vec<_> = staying.iter().map(occupancy).collect();
        let arrangement =
            Floor::new(invocation.context.situation(&occupancies, None)).arrange(invocation.engine, seekers)?;
        let mut moves = Change::default();
        for (index, tables) in &arrangement.moves {
            self.add_move(&mut moves, staying.get(*index)?, tables, invocation);
        }
        Some(Room { seats: arrangement.seats, moves: moves.writes })
    }

    /// Adds to a change that the house gives an allocation other tables.
    pub(crate) fn add_move(
        &self,
        change: &mut Change,
        moved: &Allocation,
        tables: &[TableNumber],
        invocation: &Invocation<'_>,
    ) {
        let relocate = |booking: &mut Booking| match &mut booking.fallback {
            Some(fallback) if moved.occupancy.is_fallback => fallback.tables = tables.to_vec(),
            _ => booking.seat_anywhere(&invocation.context.venue.restaurant, tables, booking.movable.clone()),
        };
        if let Some(write) = change.writes.iter_mut().find(|write| write.record.booking.id == moved.id) {
            write.amend(relocate);
        } else if let Some(record) = self.movable_record(&moved.id) {
            let mut booking = record.booking.clone();
            relocate(&mut booking);
            change.writes.extend(Invocation { by: Actor::House, ..*invocation }.update(Action::Moved, record, booking));
        }
    }

    /// Finds room for one booking: its tables, and the moves that free them.
    pub(crate) fn make_room_for(
        &self,
        id: &BookingId,
        seeker: Seeker<'_>,
        invocation: &Invocation<'_>,
    ) -> Option<(Vec<TableNumber>, Vec<Write>)> {
        let Room { mut seats, moves } = self.make_room(&[seeker], |other| other == id, invocation)?;
        Some((seats.pop()?, moves))
    }

    pub(crate) fn movable_record(&self, id: &BookingId) -> Option<&Record> {
        self.movable.iter().find(|record| record.booking.id == *id)
    }
}
