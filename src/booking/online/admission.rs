//! Every rule that binds what a guest asks for.

use restaurant::{Allergen, Sitting, TableChoice, TableNumber};

use crate::availability::tables::area_of;
use crate::{
    AnyTable, Booking, BookingId, DayBook, Hold, Invocation, Refusal, Request, Serving, Situation, Status, Write,
};

/// All that a guest asks of a booking.
#[derive(Clone, Copy)]
pub(super) struct Wish<'a> {
    pub request: &'a Request,
    avoids: Option<&'a [Allergen]>,
    /// Where the house may choose, if the request names no tables.
    pub any_table: Option<&'a AnyTable>,
}

impl<'a> Wish<'a> {
    pub fn new(request: &'a Request, avoids: Option<&'a [Allergen]>, any_table: Option<&'a AnyTable>) -> Self {
        Self { request, avoids, any_table: any_table.filter(|_| request.tables.is_empty()) }
    }

    /// Whether a booking is just what it asks for. To name the tables that the house chose is to pick them.
    pub fn describes(self, booking: &Booking) -> bool {
        self.request.describes(booking)
            && booking.avoids_just(self.avoids)
            && self.any_table == booking.movable.as_ref()
    }

    /// Whether it is what made a booking, which may have had more allergens from its guest's entry on the waitlist.
    pub fn made(self, booking: &Booking) -> bool {
        let are_among = self.avoids.into_iter().flatten().all(|allergen| booking.avoids.contains(allergen));
        are_among && Self { avoids: None, ..self }.describes(booking)
    }

    fn keeps_seats_of(self, booking: &Booking) -> bool {
        self.request.keeps_seats_of(booking)
            && (!self.request.tables.is_empty() || self.any_table == booking.movable.as_ref())
    }
}

/// The booking that a wish makes, and the moves that make room for it at a table of the house's choosing.
pub(super) fn admit(
    wish: Wish<'_>,
    id: &BookingId,
    book: &DayBook,
    invocation: &Invocation<'_>,
) -> Result<(Booking, Vec<Write>), Refusal> {
    let Wish { request, avoids, any_table } = wish;
    let context = invocation.context;
    let holds = book.holds_beside(id);
    let changing = book.booking(id);
    let situation = context.situation(&holds, changing);
    let sitting = situation.sitting_for(request.date, request.time, request.guests)?;
    let (tables, moves) = match any_table {
        _ if changing.is_some_and(|own| wish.keeps_seats_of(own)) => (Vec::new(), Vec::new()),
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
            None => book.footprint.is_from_a_crowd(situation.restaurant),
        };
        booking.status = if area.by_request || booking.needs_proof { Status::Requested } else { Status::Confirmed };
    }
    if let Some(avoids) = avoids {
        booking.avoid(avoids, &context.venue.menu)?;
    }
    booking.contact.check_changed(changing.map(|own| &own.contact))?;
    book.footprint.check(&booking, changing, context)?;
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
    let unless_movable = |hold: &Hold| Hold {
        tables: if hold.movable.is_some() { Vec::new() } else { hold.tables.clone() },
        ..hold.clone()
    };
    let holds: Vec<_> = situation.holds.iter().map(unless_movable).collect();
    let area = area_of(tables, situation.restaurant)?;
    Situation { holds: &holds, ..*situation }.seating(area, sitting, guests)?.check(tables)
}
