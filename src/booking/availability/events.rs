//! What an event leaves of its area, and how many of its seats are for sale.

use base::time::Date;
use restaurant::{Area, Sitting, SpecialEvent};

use crate::{Booking, Context, Refusal, Situation};

/// The places at some events that are still on the days from which the owner has moved those. They count as sold.
#[derive(Clone, Debug)]
pub struct LeftBehind {
    /// The id and the day of each event.
    pub events: Vec<(String, Date)>,
    /// Bookings before this day are of an earlier event with the same id.
    pub first: Date,
}

impl LeftBehind {
    /// Those of the events on some days.
    pub fn by_events_on(days: impl Iterator<Item = Date> + Clone, context: Context<'_>) -> Self {
        let events = context.venue.restaurant.events.iter();
        let on_them = events.filter(|event| days.clone().any(|day| day == event.sitting.date));
        Self {
            events: on_them.map(|event| (event.id.clone(), event.sitting.date)).collect(),
            first: context.venue.restaurant.hours.today(context.now),
        }
    }

    /// Whether a booking is one of them.
    pub fn has(&self, Booking { event, sitting, guests, .. }: &Booking) -> bool {
        let is_moved = |(id, date): &(String, Date)| event.as_ref() == Some(id) && sitting.date != *date;
        *guests > 0 && sitting.date >= self.first && self.events.iter().any(is_moved)
    }
}

impl<'a> Situation<'a> {
    /// The event whose sitting this is. Any other sitting that meets an event in its area is refused, unless the party
    /// is there already.
    pub(crate) fn event_of(&self, area: &Area, sitting: Sitting) -> Result<Option<&'a SpecialEvent>, Refusal> {
        let Some(event) = self.restaurant.event_during(&area.id, sitting.span) else { return Ok(None) };
        match self.changing.filter(|own| own.area == area.id && own.sitting == sitting) {
            Some(own) => Ok(Some(event).filter(|event| own.event.as_ref() == Some(&event.id))),
            None if sitting == event.sitting => Ok(Some(event)),
            None => Err(kept_for(event, area)),
        }
    }

    /// Whether the host has cancelled an event.
    pub fn is_cancelled(&self, event: &SpecialEvent) -> bool {
        self.others().any(|other| other.guests == 0 && other.event.as_ref() == Some(&event.id))
    }

    /// How many more guests can book an event.
    pub fn event_seats_left(&self, event: &SpecialEvent) -> u32 {
        let tables = self.restaurant.area(&event.area).into_iter().flat_map(Area::bookable);
        let free: u32 = tables.map(|table| self.seats_left(table, event.sitting.span)).sum();
        if self.is_cancelled(event) { 0 } else { free.min(self.unsold(event)) }
    }

    /// Refuses a party that is more than an event has left for sale. A booking keeps the places that it has.
    pub(crate) fn check_event_seats(&self, event: &SpecialEvent, guests: u32) -> Result<(), Refusal> {
        let has_places = self.changing.is_some_and(|own| {
            own.event.as_ref() == Some(&event.id) && own.status.holds_tables() && guests <= own.guests
        });
        if self.is_cancelled(event) {
            Err(Refusal::EventCancelled(event.name.clone()))
        } else if guests > self.unsold(event) && !has_places {
            Err(Refusal::EventFull { event: event.name.clone(), left: self.unsold(event) })
        } else {
            Ok(())
        }
    }

    fn unsold(&self, event: &SpecialEvent) -> u32 {
        let sold = self.others().filter(|other| other.event.as_ref() == Some(&event.id));
        sold.fold(event.seats, |left, other| left.saturating_sub(other.guests))
    }
}

/// The refusal of a party that asks for an event's area, and not for the event.
pub(crate) fn kept_for(event: &SpecialEvent, area: &Area) -> Refusal {
    Refusal::KeptForEvent { area: area.name.clone(), event: event.name.clone() }
}
