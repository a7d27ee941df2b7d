//! Finding a table for a party whose device knew nothing of this book.

use super::asked::Asked;
use crate::model::any_table::AnyTable;
use crate::write::invocation::Invocation;
use crate::{Booking, DayBook, Refusal, Seating, Seeker, Write};

pub(super) struct Seated {
    pub booking: Booking,
    pub moves: Vec<Write>,
    /// Why it is not at the tables that it picked.
    pub displaced: Option<Refusal>,
}

/// At the tables that it picked, or else elsewhere in their area, or else in any room.
pub(super) fn party(asked: &Asked, book: &DayBook, invocation: &Invocation<'_>) -> Result<Seated, Refusal> {
    let mut booking = asked.booking.clone();
    if asked.keeps_seats {
        return Ok(Seated { booking, moves: Vec::new(), displaced: None });
    }
    let restaurant = &invocation.context.venue.restaurant;
    let Booking { sitting, guests, ref id, .. } = asked.booking;
    let own = book.booking(id).filter(|own| own.status.holds_tables());
    let occupancies = book.occupancies_beside(id);
    let situation = invocation.context.situation(&occupancies, None);

    let picked = &asked.link.request.tables;
    let at_picked = |first| {
        let area = asked.link.request.area(restaurant)?;
        let seating = Seating::new(area, guests, situation.fixed_during(sitting.span), own);
        seating.sharing(|table| situation.seats_left(table, sitting.span)).check(picked)?;
        book.make_room_for(id, Seeker::at(picked, sitting.span, guests), invocation).ok_or(Refusal::Booked(first))
    };
    let displaced = match picked.first().copied().map(at_picked) {
        Some(Ok((tables, moves))) => {
            booking.seat_anywhere(restaurant, &tables, None);
            return Ok(Seated { booking, moves, displaced: None });
        }
        tried => tried.and_then(Result::err),
    };

    let wanted = asked.within(restaurant);
    for within in [wanted.clone(), AnyTable::default()] {
        let areas: Vec<_> = within.areas(restaurant).collect();
        let may_stay = |own: &&Booking| areas.iter().any(|area| guests <= area.seats_at(&own.tables));
        let own = own.filter(may_stay).map_or(&[][..], |own| &own.tables);
        let seeker = Seeker { own, ..Seeker::anywhere(areas, sitting.span, guests) };
        if let Some((tables, moves)) = book.make_room_for(id, seeker, invocation) {
            booking.seat_anywhere(restaurant, &tables, Some(within));
            return Ok(Seated { booking, moves, displaced });
        }
    }
    Err(situation.no_room(&wanted, sitting, guests))
}
