//! A booking as the host writes it down.

use std::collections::BTreeSet;

use base::time::{ClockTime, Instant};
use restaurant::{Area, Hours, Restaurant, Sitting};
use serde::{Deserialize, Serialize};

use crate::{Booking, BookingId, Context, DayBook, Invocation, Part, Rebase, Refusal, Request, Seeker, Source, Write};

/// A party may be written down this long after it sat down, with no question.
const GRACE_MINUTES: i64 = 60;

/// The most chairs that can be added at one table.
const MOST_EXTRA_CHAIRS: u32 = 2;

/// A booking as the host writes it down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// Who, when, where and what.
    pub request: Request,
    /// How long the tables are held: from 15 to 1440.
    pub minutes: u32,
}

impl Entry {
    /// The entry that would leave a booking as it is.
    pub fn of(booking: &Booking) -> Self {
        Self { request: Request::of(booking), minutes: booking.sitting.span.minutes() as u32 }
    }

    /// When it would be.
    pub fn sitting(&self, hours: &Hours) -> Result<Sitting, Refusal> {
        self.sitting_for(None, hours)
    }

    /// Likewise, for a booking that keeps its start if the entry does not move it, whatever the hours are now.
    pub fn sitting_for(&self, changing: Option<&Booking>, hours: &Hours) -> Result<Sitting, Refusal> {
        let Request { date, time, .. } = self.request;
        let own = changing.filter(|own| self.request.is_for(own)).map(|own| own.sitting);
        let sitting = own.or_else(|| hours.sitting_at(date, time)).ok_or(Refusal::NotASitting { date, time })?;
        if !(15..=ClockTime::DAY).contains(&self.minutes) {
            return Err(Refusal::BadLength);
        }
        Ok(sitting.lasting(self.minutes.into()))
    }

    /// The length that the house gives this party at this time.
    pub fn usual_minutes(&self, hours: &Hours) -> u32 {
        hours.minutes_for(self.request.date, self.request.time, self.request.guests)
    }

    /// The sitting, if saving would put a booking in the past. That is seldom meant.
    pub fn sitting_in_the_past(&self, changing: Option<&Booking>, hours: &Hours, now: Instant) -> Option<Sitting> {
        let is_moved = changing.is_none_or(|own| !self.request.is_for(own));
        self.sitting(hours).ok().filter(|sitting| is_moved && sitting.span.start.plus_minutes(GRACE_MINUTES) < now)
    }

    /// This edit of `base`, made to `latest` instead, and the parts that both have changed in different ways.
    /// In those, this edit's version stands.
    pub fn rebased(&self, base: &Self, latest: &Self) -> (Self, Vec<Part>) {
        // The book trims text and puts tables in order, which is no one's edit.
        let mut rebase = Rebase { mine: self, base, latest, clashes: Vec::new() };
        let (date, time, guests, tables, minutes) = rebase.take(Part::Seating, |Self { request, minutes }| {
            (request.date, request.time, request.guests, BTreeSet::from_iter(request.tables.clone()), *minutes)
        });
        let request = Request {
            date,
            time,
            guests,
            tables: tables.into_iter().collect(),
            name: rebase.take(Part::Name, |entry| entry.request.name.trim().to_owned()),
            phone: rebase.take(Part::Phone, |entry| entry.request.phone.trim().to_owned()),
            email: rebase.take(Part::Email, |entry| entry.request.email.trim().to_owned()),
            notes: rebase.take(Part::Notes, |entry| entry.request.notes.trim().to_owned()),
            items: rebase.take(Part::Food, |entry| entry.request.items.clone()),
            revision: latest.request.revision,
        };
        (Self { request, minutes }, rebase.clashes)
    }

    /// Whether a booking is just what it says.
    pub(crate) fn describes(&self, booking: &Booking) -> bool {
        self.request.describes(booking) && i64::from(self.minutes) == booking.sitting.span.minutes()
    }

    /// Like [`booking`](Self::booking), with the moves that make room where the house finds the tables: for an entry
    /// that names none, and for a movable party that is to stay longer, grow or come at another time.
    pub(super) fn seated(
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
            _ if tables.is_empty() => Some(changing.and_then(|own| own.movable.clone()).unwrap_or_default()),
            _ => changing.filter(is_reshaped).and_then(|own| own.hold()?.movable),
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
        let span = changing.map_or(sitting.span, |own| Booking { sitting, ..own.clone() }.needs_if_moved(now));
        let seeker = Seeker { own, ..Seeker::anywhere(areas, span, guests) };
        let no_room =
            || invocation.context.situation(&book.holds_beside(id), changing).no_room(&within, sitting, guests);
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

    /// Likewise, with a chair or two added at each table if it has too few.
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
        let booking = Self { request, minutes: self.minutes }.booking(id, context, source, changing)?;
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
