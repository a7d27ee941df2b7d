//! The booking that the host's form makes, and the tables that it gets.

use restaurant::{Area, Restaurant};

use super::HostForm;
use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::write::timing;
use crate::{Booking, BookingId, DayBook, Refusal, Request, Seeker, Source, Write};

/// The most chairs that can be added at one table.
const MOST_EXTRA_CHAIRS: u32 = 2;

impl HostForm {
    /// The booking that it makes, and the moves that make room for it.
    pub(super) fn seated(
        &self,
        id: &BookingId,
        source: Source,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<(Booking, Vec<Write>), Refusal> {
        let context = invocation.context;
        let (mut booking, moves) = match self.at_its_tables_or_any(id, source, book, invocation) {
            Err(Refusal::TooFewSeats { .. } | Refusal::NoRoom { .. })
                if self.adds_chairs && self.chairs_to_add(&context.venue.restaurant).is_some() =>
            {
                (self.booking_with_chairs(id, context, source, book.booking(id))?, Vec::new())
            }
            outcome => outcome?,
        };
        if let Some(avoids) = &self.request.avoids {
            booking.avoid(avoids, &context.venue.menu)?;
        }
        Ok((booking, moves))
    }

    /// Like [`booking`](Self::booking), with the moves that make room where the house finds the tables: for a form
    /// that names none, and for a movable party that is to stay longer, grow or come at another time.
    fn at_its_tables_or_any(
        &self,
        id: &BookingId,
        source: Source,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<(Booking, Vec<Write>), Refusal> {
        let Request { guests, ref tables, .. } = self.request;
        let restaurant = &invocation.context.venue.restaurant;
        let changing = book.booking(id);
        let sitting = self.sitting_for(changing, &restaurant.hours)?;
        let is_reshaped = |own: &&Booking| own.is_at(tables) && (own.sitting != sitting || guests > own.guests);
        let within = match changing {
            _ if source == Source::Block || guests == 0 => None,
            _ if tables.is_empty() => {
                let named = self.request.any_table.clone().filter(|within| within.area.is_some());
                Some(named.or_else(|| changing?.movable.clone()).unwrap_or_default())
            }
            _ => changing.filter(is_reshaped).and_then(|own| own.occupancy()?.movable),
        };
        let Some(within) = within else {
            return Ok((self.booking(id, invocation.context, source, changing)?, Vec::new()));
        };
        let may_stay = |own: &&Booking| {
            own.movable.is_some() && restaurant.area(&own.area).is_some_and(|area| guests <= area.seats_at(&own.tables))
        };
        let own = changing.filter(may_stay).map_or(&[][..], |own| &own.tables);
        let areas = within.areas(restaurant).collect();
        let now = invocation.context.now;
        let span =
            changing.map_or(sitting.span, |own| timing::needs_if_moved(&Booking { sitting, ..own.clone() }, now));
        let seeker = Seeker { own, ..Seeker::anywhere(areas, span, guests) };
        let no_room =
            || invocation.context.situation(&book.occupancies_beside(id), changing).no_room(&within, sitting, guests);
        let (tables, moves) = book.make_room_for(id, seeker, invocation).ok_or_else(no_room)?;
        let mut booking = Booking { source, ..self.request.booking(id, invocation.context, None, sitting, changing)? };
        booking.contact.check_filled_and_changed(changing.map(|own| &own.contact))?;
        booking.seat_anywhere(restaurant, &tables, Some(within));
        Ok((booking, moves))
    }

    /// Checks the rules that bind the host too, and returns the booking that it makes.
    pub(super) fn booking(
        &self,
        id: &BookingId,
        context: Context<'_>,
        source: Source,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        let restaurant = &context.venue.restaurant;
        let sitting = self.sitting_for(changing, &restaurant.hours)?;
        let guests = match self.request.guests {
            _ if source == Source::Block => 0,
            0 => return Err(Refusal::NoGuests),
            guests => guests,
        };
        let keeps_seats = changing.is_some_and(|own| own.is_at(&self.request.tables) && guests <= own.guests);
        let is_block = source == Source::Block;
        let area = if keeps_seats || is_block { None } else { Some(self.area_seating(guests, restaurant)?) };
        let mut booking = Booking { source, guests, ..self.request.booking(id, context, area, sitting, changing)? };
        if is_block && !keeps_seats {
            self.request.area(restaurant)?;
            if let Some(&unknown) = self.request.tables.iter().find(|&&number| restaurant.table(number).is_none()) {
                return Err(Refusal::UnknownTable(unknown));
            }
            booking.spread_over(restaurant, &self.request.tables);
        }
        booking.contact.check_filled_and_changed(changing.map(|own| &own.contact))?;
        Ok(booking)
    }

    /// The same booking, with a chair or two added at each table if it has too few.
    pub(super) fn booking_with_chairs(
        &self,
        id: &BookingId,
        context: Context<'_>,
        source: Source,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        let chairs = self.chairs_to_add(&context.venue.restaurant);
        let guests = self.request.guests;
        let request = Request { guests: guests - chairs.unwrap_or(0), ..self.request.clone() };
        let booking = Self::new(request, self.minutes).booking(id, context, source, changing)?;
        Ok(if chairs.is_some() { Booking { guests, extra_chairs: chairs, ..booking } } else { booking })
    }

    /// How many chairs its tables lack, if that is some, and few enough to add.
    pub fn chairs_to_add(&self, restaurant: &Restaurant) -> Option<u32> {
        let Err(Refusal::TooFewSeats { seats, guests }) = self.area_seating(self.request.guests, restaurant) else {
            return None;
        };
        Some(guests - seats).filter(|&chairs| chairs <= MOST_EXTRA_CHAIRS * self.request.tables.len() as u32)
    }

    /// The one area that its tables are in, if they have the seats.
    fn area_seating<'a>(&self, guests: u32, restaurant: &'a Restaurant) -> Result<&'a Area, Refusal> {
        let area = self.request.area(restaurant)?;
        if let Some(&stray) = self.request.tables.iter().find(|&&number| area.table(number).is_none()) {
            return Err(Refusal::OtherArea(stray));
        }
        let seats = area.seats_at(&self.request.tables);
        if guests > seats { Err(Refusal::TooFewSeats { seats, guests }) } else { Ok(area) }
    }
}
