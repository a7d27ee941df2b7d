//! What a guest or a host asks for, and the booking that it makes.

use base::time::{ClockTime, Date};
use restaurant::{Area, Restaurant, Sitting, TableNumber};
use serde::{Deserialize, Serialize};

use crate::availability::tables::area_of;
use crate::{Booking, BookingId, Contact, Context, Item, Order, Reference, Refusal, Source, Status};

/// What a guest asks for. It names dishes and tables; prices and seats come from the XML.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Request {
    /// The day whose service it belongs to, even after midnight.
    pub date: Date,
    /// When it starts.
    pub time: ClockTime,
    /// How many are coming.
    pub guests: u32,
    /// One table, or several in one area. Without this field, the house chooses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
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
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<crate::food::item::ItemFields>))]
    pub items: Vec<Item>,
    /// In a change, the revision that it was made from. It is refused if the booking has moved on since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

impl Request {
    /// The request that would leave a booking as it is.
    pub fn of(booking: &Booking) -> Self {
        let Booking { sitting, guests, tables, contact, order, revision, .. } = booking.clone();
        let Contact { name, phone, email, notes } = contact;
        Self {
            date: sitting.date,
            time: sitting.time,
            guests,
            tables,
            name,
            phone,
            email,
            notes,
            items: order.items(),
            revision: Some(revision),
        }
    }

    /// The area of the first table.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Result<&'a Area, Refusal> {
        area_of(&self.tables, restaurant)
    }

    /// The guest's details, as typed.
    pub fn contact(&self) -> Contact {
        let Self { name, phone, email, notes, .. } = self.clone();
        Contact { name, phone, email, notes }
    }

    /// Whether it is for a booking's own date and time.
    pub(crate) fn is_for(&self, booking: &Booking) -> bool {
        (self.date, self.time) == (booking.sitting.date, booking.sitting.time)
    }

    /// Whether it asks for no seat that a booking does not have already. Those stay its own, whatever the host bent to
    /// give them and whatever the owner has edited since.
    pub(crate) fn keeps_seats_of(&self, booking: &Booking) -> bool {
        self.is_for(booking) && self.allows_tables_of(booking) && (1..=booking.guests).contains(&self.guests)
    }

    /// Whether it names a booking's tables, or leaves them to the house as the booking does.
    fn allows_tables_of(&self, booking: &Booking) -> bool {
        booking.is_at(&self.tables) || (self.tables.is_empty() && booking.movable.is_some())
    }

    /// Whether a booking is just what it asks for.
    pub fn describes(&self, booking: &Booking) -> bool {
        self.is_for(booking)
            && self.allows_tables_of(booking)
            && (self.guests == booking.guests || booking.source == Source::Block)
            && self.contact().tidied() == booking.contact.clone().tidied()
            && booking.order.is_of(&self.items)
    }

    /// Refuses a change that was made from another revision than the booking's.
    pub(crate) fn check_revision(&self, booking: &Booking) -> Result<(), Refusal> {
        if self.revision.is_some_and(|seen| seen != booking.revision) { Err(Refusal::ChangedMeanwhile) } else { Ok(()) }
    }

    /// The booking that it makes, once its seats have been checked. With no `area`, `changing` keeps its tables.
    pub fn booking(
        &self,
        id: &BookingId,
        context: Context<'_>,
        area: Option<&Area>,
        sitting: Sitting,
        changing: Option<&Booking>,
    ) -> Result<Booking, Refusal> {
        let (order, refusals) = Order::price(&self.items, context.venue, changing.map(|booking| &booking.order));
        if let Some(refusal) = refusals.into_iter().next() {
            return Err(refusal);
        }
        let mut booking = changing.cloned().unwrap_or_else(|| Booking {
            id: id.clone(),
            reference: Reference::candidate_for(&context.venue.restaurant.look, id, 0),
            status: Status::Confirmed,
            source: Source::Online,
            sitting,
            guests: 0,
            area: String::new(),
            area_name: String::new(),
            tables: Vec::new(),
            table_labels: Vec::new(),
            movable: None,
            pinned: false,
            tables_from: None,
            extra_chairs: None,
            shut_minutes: None,
            arrived: None,
            left: None,
            coming_on: None,
            avoids: Vec::new(),
            needs_proof: false,
            cancelled_late: false,
            waitlist: None,
            deposit: None,
            contact: Contact::default(),
            order: order.clone(),
            made: context.now,
            revision: 0,
        });
        if let Some(area) = area {
            booking.seat(area, &self.tables);
        }
        if !booking.order.is_of(&self.items) {
            booking.order = order;
        }
        Ok(Booking { sitting, guests: self.guests, contact: self.contact().tidied(), ..booking })
    }
}
