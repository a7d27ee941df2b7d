//! Whether a party outside can be promised a place inside, and until when.

use base::time::Instant;
use restaurant::{Area, Sitting};
use seating::Engine;

use crate::model::daytime::in_time_for;
use crate::{AnyTable, Booking, Floor, Refusal, Seating, Seeker, Situation};

impl<'a> Situation<'a> {
    /// When the house decides whether a sitting in an area is outside.
    pub fn decide_at(&self, area: &Area, sitting: Sitting) -> Instant {
        let start = sitting.span.start;
        in_time_for(start.plus_minutes(-60 * i64::from(area.decide_hours)), start, &self.restaurant.hours.zone)
    }

    /// The room in which a party that books an area now would keep a place, unless it is too late for that.
    pub fn room_to_fall_back_on(&self, area: &Area, sitting: Sitting) -> Option<&'a Area> {
        let room = self.restaurant.fallback_of(area)?;
        let is_decided = |own: &Booking| own.weather_decided.is_some() && own.sitting.span.overlaps(sitting.span);
        let is_in_time = self.now < self.decide_at(area, sitting) && !self.changing.is_some_and(is_decided);
        (is_in_time && self.restaurant.event_during(&area.id, sitting.span).is_none()).then_some(room)
    }

    /// Whether a room has a place for a party, with no one moved.
    pub fn has_place_in(&self, room: &Area, sitting: Sitting, guests: u32) -> bool {
        self.is_free_of_events(room, sitting)
            && Seating::new(room, guests, self.held_during(sitting.span), None).has_room()
    }

    /// Whether an area's room would have one if all who can be moved were. Only the engine can tell whether they can.
    pub(crate) fn may_have_place_inside(&self, area: &Area, sitting: Sitting, guests: u32) -> bool {
        self.room_to_fall_back_on(area, sitting).is_some_and(|room| {
            self.is_free_of_events(room, sitting)
                && Seating::new(room, guests, self.fixed_during(sitting.span), None).has_room()
        })
    }

    /// Whether the house can make a place in a room.
    pub(crate) fn fits_inside(&self, engine: Engine, room: &Area, sitting: Sitting, guests: u32) -> bool {
        self.has_place_in(room, sitting, guests)
            || Floor::new(*self).fits(engine, Seeker::anywhere(vec![room], sitting.span, guests))
    }

    /// Refuses a guest's party that would have neither a place inside nor a good forecast, in an area that keeps such places.
    pub(crate) fn check_shelter(
        &self,
        engine: Engine,
        within: &AnyTable,
        sitting: Sitting,
        guests: u32,
    ) -> Result<(), Refusal> {
        let Some(area) = within.area.as_ref().and_then(|id| self.restaurant.area(id)) else { return Ok(()) };
        let Some(room) = self.room_to_fall_back_on(area, sitting) else { return Ok(()) };
        let asks_no_more = |own: &Booking| {
            (&own.area, own.sitting) == (&area.id, sitting) && (guests <= own.guests || own.fallback.is_none())
        };
        if self.changing.is_some_and(asks_no_more) {
            return Ok(());
        }
        self.check_weather(area, sitting)
            .or_else(|refusal| if self.fits_inside(engine, room, sitting, guests) { Ok(()) } else { Err(refusal) })
    }

    fn is_free_of_events(&self, room: &Area, sitting: Sitting) -> bool {
        self.restaurant.event_during(&room.id, sitting.span).is_none()
    }
}
