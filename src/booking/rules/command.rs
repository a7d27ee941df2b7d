//! What can be done to the book, and the one check that every store runs before doing it.

use serde::{Deserialize, Serialize};

use super::weather::Weather;
use super::{Booking, BookingId, Contact, Hold, Item, Order, Reference, Refusal, Situation, Source, Status};
use crate::restaurant::{Area, Restaurant, Sitting, TableNumber, Venue};
use crate::time::{ClockTime, Date, Instant};

/// What a guest asks for. It names dishes and tables; prices and seats come from the XML.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The day whose service it belongs to.
    pub date: Date,
    /// When it starts.
    pub time: ClockTime,
    /// How many are coming.
    pub guests: u32,
    /// One table, or several in one area.
    pub tables: Vec<TableNumber>,
    /// Who it is for.
    pub name: String,
    /// Their phone number.
    pub phone: String,
    /// Their email address, if they give one.
    #[serde(default)]
    pub email: String,
    /// Anything else that they want known.
    #[serde(default)]
    pub notes: String,
    /// The food.
    #[serde(default)]
    pub items: Vec<Item>,
    /// In a change, the revision that it was made from. It is refused if the booking has moved on since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

/// What a guest can do to a booking.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Make it. Making the same booking again changes nothing, so a retry is safe.
    Book(Request),
    /// Replace its details.
    Change(Request),
    /// Give its tables back.
    Cancel,
}

/// What a command is judged against, beside the book itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The restaurant and its menu.
    pub venue: &'a Venue,
    /// The present moment.
    pub now: Instant,
    /// The weather, as far as it is known.
    pub weather: &'a Weather,
}

impl<'a> Context<'a> {
    /// The situation, given what the book holds.
    pub fn situation(&self, holds: &'a [Hold], changing: Option<&'a Booking>) -> Situation<'a> {
        Situation { restaurant: &self.venue.restaurant, now: self.now, weather: self.weather, holds, changing }
    }
}

/// Something that a store can be asked to do to one booking.
pub trait Decision {
    /// The date around which [`decide`](Self::decide) needs the holds, if it needs any.
    fn date(&self, existing: Option<&Booking>) -> Option<Date>;

    /// Checks every rule, and returns the booking as it should now be stored.
    ///
    /// A store calls this inside the transaction that read `existing` and `holds`.
    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal>;
}

impl Decision for Command {
    fn date(&self, _: Option<&Booking>) -> Option<Date> {
        match self {
            Self::Book(request) | Self::Change(request) => Some(request.date),
            Self::Cancel => None,
        }
    }

    fn decide(
        &self,
        id: &BookingId,
        existing: Option<&Booking>,
        holds: &[Hold],
        context: Context<'_>,
    ) -> Result<Booking, Refusal> {
        match (self, existing) {
            (Self::Book(request), None) => request.admit(id, context, holds, None),
            (_, None) => Err(Refusal::UnknownBooking),
            (Self::Book(_), Some(booking)) => Ok(booking.clone()),
            (Self::Cancel, Some(booking)) if booking.status == Status::Cancelled => Ok(booking.clone()),
            (_, Some(booking)) if !booking.is_open(context.now) => Err(Refusal::NoLongerOpen),
            (Self::Change(request), Some(booking)) => request.admit(id, context, holds, Some(booking)),
            (Self::Cancel, Some(booking)) => Ok(booking.marked(Status::Cancelled)),
        }
    }
}

impl Request {
    fn admit(
        &self,
        id: &BookingId,
        context: Context<'_>,
        holds: &[Hold],
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        let situation = context.situation(holds, changing);
        let sitting = situation.sitting(self.date, self.time)?;
        let area = self.area(situation.restaurant)?;
        situation.seating(area, sitting, self.guests)?.check(&self.tables)?;
        let booking = self.record(id, context, area, sitting, changing)?;
        booking.contact.check().map(|()| booking)
    }

    /// The area of the first table.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Result<&'a Area, Refusal> {
        let &first = self.tables.first().ok_or(Refusal::NoTable)?;
        Ok(restaurant.table(first).ok_or(Refusal::UnknownTable(first))?.0)
    }

    /// The booking that this request makes, once its tables have been checked. It prices the food.
    pub(super) fn record(
        &self,
        id: &BookingId,
        context: Context<'_>,
        area: &Area,
        sitting: Sitting,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        if changing.zip(self.revision).is_some_and(|(booking, seen)| booking.revision != seen) {
            return Err(Refusal::ChangedMeanwhile);
        }
        let (order, refusals) = Order::price(&self.items, context.venue, changing.map(|booking| &booking.order));
        if let Some(refusal) = refusals.into_iter().next() {
            return Err(refusal);
        }
        let [name, phone, email, notes] =
            [&self.name, &self.phone, &self.email, &self.notes].map(|text| text.trim().to_owned());
        Ok(Booking {
            id: id.clone(),
            reference: changing.map_or_else(|| Reference::candidate(id, 0), |booking| booking.reference.clone()),
            status: Status::Confirmed,
            source: changing.map_or(Source::Online, |booking| booking.source),
            sitting,
            guests: self.guests,
            area: area.id.clone(),
            area_name: area.name.clone(),
            tables: area
                .tables
                .iter()
                .map(|table| table.number)
                .filter(|number| self.tables.contains(number))
                .collect(),
            contact: Contact { name, phone, email, notes },
            order,
            made: changing.map_or(context.now, |booking| booking.made),
            revision: changing.map_or(0, |booking| booking.revision.saturating_add(1)),
        })
    }
}
