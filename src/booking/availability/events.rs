//! What an event leaves of its area, and how many of its seats are for sale.

use restaurant::{Area, Sitting, SpecialEvent};

use crate::{Refusal, Situation};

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
