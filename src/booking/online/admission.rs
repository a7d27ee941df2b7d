//! Every rule that binds what a guest asks for.

use restaurant::{Sitting, TableChoice, TableNumber};

use crate::availability::events::kept_for;
use crate::availability::tables::area_of;
use crate::model::field::{Field, FieldProblem};
use crate::model::occupancy::Occupancy;
use crate::write::invocation::Invocation;
use crate::{
    AnyTable, Booking, BookingId, DayBook, Refusal, Request, Seeker, Serving, Situation, Status, Stranded, Write,
};

/// The booking that a guest's request makes, and the moves that make room for it at a table of the house's choosing.
pub(crate) fn admit(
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
    let changing = book.booking(id);
    let mut occupancies = book.occupancies_beside(id);
    occupancies.extend(changing.into_iter().flat_map(Booking::occupancies));
    let situation = context.situation(&occupancies, changing);
    let sitting = request.sitting(&situation)?;
    if let Some(area) = request.wanted_area(situation.restaurant).filter(|_| request.event.is_none())
        && let Some(event) = situation.event_of(area, sitting)?
    {
        return Err(kept_for(event, area));
    }
    let must_pick = situation.restaurant.online.choose_table == TableChoice::Required && request.event.is_none();
    let (tables, moves) = match any_table {
        _ if changing.is_some_and(keeps_seats) => (Vec::new(), Vec::new()),
        Some(_) if must_pick => return Err(Refusal::NoTable),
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
    booking.check_diners()?;
    if changing.is_some_and(|own| !request.is_for(own)) {
        let chosen: Vec<_> = booking.diners.iter().flat_map(|diner| diner.order.items()).collect();
        Serving::at(context.venue, request.date, request.time, None).check(&chosen)?;
    }
    booking.seat_anywhere(situation.restaurant, &tables, any_table.cloned());
    if let Some(area) = situation.restaurant.area(&booking.area).filter(|_| !tables.is_empty()) {
        booking.needs_proof = match changing {
            Some(own) => own.needs_proof && own.status == Status::Requested,
            None => book.visitor_bookings.is_from_a_crowd(situation.restaurant),
        };
        if changing.is_none() {
            booking.proof_unsent = booking.needs_proof && book.visitor_bookings.cannot_be_sent_a_link;
        }
        let is_by_request = area.by_request && request.event.is_none();
        booking.status = if is_by_request || booking.needs_proof { Status::Requested } else { Status::Confirmed };
    }
    situation.check_shelter(invocation.engine, &AnyTable::within(Some(&booking.area)), sitting, request.guests)?;
    if let Some(avoids) = &request.avoids {
        booking.avoid(avoids, &context.venue.menu)?;
    }
    booking.contact.check_changed(changing.map(|own| &own.contact))?;
    if booking.contact.lacks_email(&situation.restaurant.online, changing.map(|own| &own.contact)) {
        return Err(Refusal::Contact(Field::Email, FieldProblem::NoEmail));
    }
    booking.answers.check(situation.restaurant, booking.guests, changing)?;
    check_payer(&booking, changing, invocation)?;
    book.visitor_bookings.check(&booking, changing, context)?;
    // A request holds nothing, so no one moves for it.
    let moves = if booking.status == Status::Requested { Vec::new() } else { moves };
    Ok((booking, moves))
}

/// Refuses a booking that would wait for its payment, with no address to which to send the outcome.
fn check_payer(booking: &Booking, changing: Option<&Booking>, invocation: &Invocation<'_>) -> Result<(), Refusal> {
    let accepted =
        || if booking.status == Status::Requested { booking.marked(Status::Confirmed) } else { booking.clone() };
    let would_wait = || invocation.completed(accepted(), changing).status == Status::AwaitingPayment;
    if booking.contact.email.is_empty() && would_wait() {
        return Err(Refusal::Contact(Field::Email, FieldProblem::NoEmailForPayment));
    }
    Ok(())
}

/// A booking that lapsed unpaid as confirmed, if it has not begun, still fits the hours, the floor and its event, and
/// there is still room. It was within the other rules when it was made.
pub(crate) fn readmit(
    lapsed: &Booking,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<(Booking, Vec<Write>), Refusal> {
    let Booking { id, sitting, guests, tables, movable, .. } = lapsed;
    let occupancies = book.occupancies_beside(id);
    let situation = invocation.context.situation(&occupancies, None);
    let restaurant = situation.restaurant;
    if sitting.span.start < situation.now {
        return Err(Refusal::TimePassed(sitting.time));
    }
    if Stranded::of(&lapsed.marked(Status::Confirmed), restaurant, situation.now).is_some() {
        return Err(Refusal::NoLongerOpen);
    }
    match &lapsed.event {
        Some(event) => {
            let event = restaurant.event(event).ok_or_else(|| Refusal::UnknownEvent(event.clone()))?;
            situation.check_event_seats(event, *guests)?;
        }
        None => situation.check_arrivals(*sitting, *guests)?,
    }
    if lapsed.weather_decided.is_none() {
        situation.check_shelter(invocation.engine, &AnyTable::within(Some(&lapsed.area)), *sitting, *guests)?;
    }
    let areas = movable.iter().flat_map(|within| within.areas(restaurant)).collect();
    let seeker = Seeker { own: tables, ..Seeker::anywhere(areas, sitting.span, *guests) };
    let (tables, moves) = book.make_room_for(id, seeker, invocation).ok_or(Refusal::NoTable)?;
    let mut booking = lapsed.marked(Status::Confirmed);
    booking.seat_anywhere(restaurant, &tables, movable.clone());
    Ok((booking, moves))
}

/// Whether a party may pick these tables. A movable party is not in the way until it cannot be moved.
pub(crate) fn check_picked(
    tables: &[TableNumber],
    guests: u32,
    sitting: Sitting,
    situation: &Situation<'_>,
) -> Result<(), Refusal> {
    let own = situation.own_occupancies();
    let unless_movable = |occupancy: &Occupancy| Occupancy {
        tables: if occupancy.movable.is_some() && !own.contains(occupancy) {
            Vec::new()
        } else {
            occupancy.tables.clone()
        },
        ..occupancy.clone()
    };
    let occupancies: Vec<_> = situation.occupancies.iter().map(unless_movable).collect();
    let area = area_of(tables, situation.restaurant)?;
    Situation { occupancies: &occupancies, ..*situation }.seating(area, sitting, guests)?.check(tables)
}
