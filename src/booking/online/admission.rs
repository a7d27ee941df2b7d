//! Every rule that binds what a guest asks for.

use restaurant::{Sitting, TableChoice, TableNumber};

use crate::availability::tables::area_of;
use crate::model::occupancy::Occupancy;
use crate::write::invocation::Invocation;
use crate::{Booking, BookingId, DayBook, Refusal, Request, Serving, Situation, Status, Write};

/// The booking that a guest's request makes, and the moves that make room for it at a table of the house's choosing.
pub(super) fn admit(
    request: &Request,
    id: &BookingId,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<(Booking, Vec<Write>), Refusal> {
    let any_table = request.left_to_the_house();
    let keeps_seats = |own: &Booking| {
        request.keeps_seats_of(own) && (!request.tables.is_empty() || any_table == own.movable.as_ref())
    };
    let context = invocation.context;
    let occupancies = book.occupancies_beside(id);
    let changing = book.booking(id);
    let situation = context.situation(&occupancies, changing);
    let sitting = situation.sitting_for(request.date, request.time, request.guests)?;
    let (tables, moves) = match any_table {
        _ if changing.is_some_and(keeps_seats) => (Vec::new(), Vec::new()),
        Some(_) if situation.restaurant.online.choose_table == TableChoice::Required => return Err(Refusal::NoTable),
        Some(within) => {
            let seeker = situation.seeker(within, sitting, request.guests)?;
            book.make_room_for(id, seeker, invocation)
                .ok_or_else(|| situation.no_room(within, sitting, request.guests))?
        }
        None => {
            check_picked(&request.tables, request.guests, sitting, &situation)?;
            (request.tables.clone(), Vec::new())
        }
    };
    Serving::at(context.venue, request.date, request.time, changing).check(&request.items)?;
    let mut booking = request.booking(id, context, None, sitting, changing)?;
    booking.seat_anywhere(situation.restaurant, &tables, any_table.cloned());
    if let Some(area) = situation.restaurant.area(&booking.area).filter(|_| !tables.is_empty()) {
        booking.needs_proof = match changing {
            Some(own) => own.needs_proof && own.status == Status::Requested,
            None => book.visitor_bookings.is_from_a_crowd(situation.restaurant),
        };
        if changing.is_none() {
            booking.proof_unsent = booking.needs_proof && book.visitor_bookings.cannot_be_mailed;
        }
        booking.status = if area.by_request || booking.needs_proof { Status::Requested } else { Status::Confirmed };
    }
    if let Some(avoids) = &request.avoids {
        booking.avoid(avoids, &context.venue.menu)?;
    }
    booking.contact.check_changed(changing.map(|own| &own.contact))?;
    book.visitor_bookings.check(&booking, changing, context)?;
    // A request holds nothing, so no one moves for it.
    let moves = if booking.status == Status::Requested { Vec::new() } else { moves };
    Ok((booking, moves))
}

/// Whether a party may pick these tables. A movable party is not in the way until it cannot be moved.
pub(crate) fn check_picked(
    tables: &[TableNumber],
    guests: u32,
    sitting: Sitting,
    situation: &Situation<'_>,
) -> Result<(), Refusal> {
    let unless_movable = |occupancy: &Occupancy| Occupancy {
        tables: if occupancy.movable.is_some() { Vec::new() } else { occupancy.tables.clone() },
        ..occupancy.clone()
    };
    let occupancies: Vec<_> = situation.occupancies.iter().map(unless_movable).collect();
    let area = area_of(tables, situation.restaurant)?;
    Situation { occupancies: &occupancies, ..*situation }.seating(area, sitting, guests)?.check(tables)
}
