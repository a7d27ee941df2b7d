//! What the host can do to a booking.
//!
//! The host is not bound by hours, horizons, the weather, the cap on arrivals or taken tables.
//! No one can put two parties at one table, or more people than there are seats.

use serde::{Deserialize, Serialize};

use super::backup;
use crate::booking::rules::{Booking, BookingId, Context, Decision, Hold, Refusal, Request, Seating, Source, Status};
use crate::restaurant::{Hours, Sitting, TableNumber};
use crate::time::{ClockTime, Date, Span};

/// A booking as the host writes it down.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Who, when, where and what.
    pub request: Request,
    /// How long the tables are held.
    pub minutes: u32,
}

/// What the host can do to one booking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HostCommand {
    /// Make it. Making the same booking again changes nothing.
    Enter {
        /// What kind of booking it is.
        source: Source,
        /// Its details.
        entry: Entry,
    },
    /// Replace its details, which may move it.
    Edit(Entry),
    /// Set its status. One that holds tables needs them to be free.
    Mark(Status),
    /// Give it the best free tables in any room, at the same time.
    MoveIndoors,
    /// Merge in this version from a backup.
    Restore(Box<Booking>),
}

impl Decision for HostCommand {
    fn date(&self, existing: Option<&Booking>) -> Option<Date> {
        match self {
            Self::Enter { entry, .. } | Self::Edit(entry) => Some(entry.request.date),
            Self::Mark(_) | Self::MoveIndoors => existing.map(|booking| booking.sitting.date),
            Self::Restore(booking) => Some(booking.sitting.date),
        }
    }

    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal> {
        let situation = context.situation(holds, existing);
        let booking = match (self, existing) {
            (Self::Restore(restored), _) => return backup::merge(id, restored, &situation),
            (&Self::Enter { source, ref entry }, None) => {
                let status = if source == Source::WalkIn { Status::Arrived } else { Status::Confirmed };
                Booking { source, status, ..entry.record(id, context, source, None)? }
            }
            (_, None) => return Err(Refusal::UnknownBooking),
            (Self::Enter { .. }, Some(booking)) => return Ok(booking.clone()),
            (Self::Edit(entry), Some(booking)) => {
                let status = if booking.status == Status::Clash { Status::Confirmed } else { booking.status };
                Booking { status, ..entry.record(id, context, booking.source, existing)? }
            }
            (&Self::Mark(status), Some(booking)) if status == booking.status => return Ok(booking.clone()),
            (&Self::Mark(status), Some(booking)) => booking.marked(status),
            (Self::MoveIndoors, Some(booking)) => {
                indoors(booking, context, situation.held_during(booking.sitting.span))?
            }
        };
        let held = situation.held_during(booking.sitting.span);
        match booking.tables.iter().find(|table| booking.status.holds_tables() && held.contains(table)) {
            Some(&table) => Err(Refusal::Booked(table)),
            None => Ok(booking),
        }
    }
}

impl Entry {
    /// The entry that would leave a booking as it is.
    pub fn of(booking: &Booking) -> Self {
        let Booking { sitting, guests, tables, contact, order, .. } = booking.clone();
        let request = Request {
            date: sitting.date,
            time: sitting.time,
            guests,
            tables,
            name: contact.name,
            phone: contact.phone,
            email: contact.email,
            notes: contact.notes,
            items: order.items(),
            revision: Some(booking.revision),
        };
        Self { request, minutes: sitting.span.minutes() as u32 }
    }

    /// When it would be.
    pub fn sitting(&self, hours: &Hours) -> Result<Sitting, Refusal> {
        let Request { date, time, .. } = self.request;
        let start = hours.sitting_at(date, time).ok_or(Refusal::NotASitting { date, time })?.span.start;
        if !(15..=ClockTime::DAY).contains(&self.minutes) {
            return Err(Refusal::BadLength);
        }
        Ok(Sitting { date, time, span: Span { start, end: start.plus_minutes(self.minutes.into()) } })
    }

    fn record(
        &self,
        id: &BookingId,
        context: Context<'_>,
        source: Source,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        let (request, restaurant) = (&self.request, &context.venue.restaurant);
        let (sitting, area) = (self.sitting(&restaurant.hours)?, request.area(restaurant)?);
        if let Some(&stray) = request.tables.iter().find(|&&number| area.table(number).is_none()) {
            return Err(Refusal::OtherArea(stray));
        }
        let seats =
            area.tables.iter().filter(|table| request.tables.contains(&table.number)).map(|table| table.seats).sum();
        let guests = match request.guests {
            _ if source == Source::Block => 0,
            0 => return Err(Refusal::NoGuests),
            guests if guests > seats => return Err(Refusal::TooFewSeats { seats, guests }),
            guests => guests,
        };
        let booking = Booking { guests, ..request.record(id, context, area, sitting, changing)? };
        booking.contact.check_filled().map(|()| booking)
    }
}

/// The booking in the room that seats it at the fewest tables, and then with the fewest spare seats.
fn indoors(booking: &Booking, context: Context<'_>, held: Vec<TableNumber>) -> Result<Booking, Refusal> {
    let rooms = context.venue.restaurant.areas.iter().filter(|area| !area.outside);
    let fits = rooms.map(|room| (room, Seating::joining(room, booking.guests, held.clone()).best_fit()));
    let best = fits.filter(|(_, tables)| !tables.is_empty()).min_by_key(|(room, tables)| {
        (tables.len(), tables.iter().filter_map(|&number| room.table(number)).map(|table| table.seats).sum::<u32>())
    });
    let (room, tables) = best.ok_or(Refusal::NoRoomIndoors(booking.guests))?;
    Ok(Booking { area: room.id.clone(), area_name: room.name.clone(), tables, ..booking.marked(booking.status) })
}
