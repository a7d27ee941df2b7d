//! Where and when there is room for a party, counting the room that the house could make.

use base::time::{ClockTime, Date};
use restaurant::{Area, Sitting, TableNumber};
use seating::Engine;
use serde::{Deserialize, Serialize};

use super::events::kept_for;
use super::situation::nearest;
use crate::model::any_table::AnyTable;
use crate::model::occupancy::Occupancy;
use crate::{Booking, Floor, Refusal, Seating, Seeker, Situation};

/// How many other times a refusal names.
const SUGGESTIONS: usize = 3;
/// How many the form has buttons for.
const NEAREST_SLOTS: usize = 4;

/// One of a day's starts, as it is for one party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Start {
    /// When it is.
    pub time: ClockTime,
    /// Whether a booking for any table would be taken.
    pub free: bool,
}

/// One of a day's sittings, as it is for a party that leaves its table to the house.
#[derive(Clone, Debug, PartialEq)]
pub struct TimeSlot {
    /// When it is.
    pub sitting: Sitting,
    /// Whether there is room, or what else stands in the way.
    pub room: Result<bool, Refusal>,
}

impl From<&TimeSlot> for Start {
    fn from(slot: &TimeSlot) -> Self {
        Self { time: slot.sitting.time, free: slot.is_free() }
    }
}

impl TimeSlot {
    /// Whether a booking would be taken.
    pub fn is_free(&self) -> bool {
        self.room == Ok(true)
    }

    /// Whether only other bookings stand in the way.
    pub fn is_full(&self) -> bool {
        matches!(self.room, Ok(false) | Err(Refusal::SlotFull(_) | Refusal::EventFull { .. }))
    }

    /// The first and last of the starts around a wanted one, with no free start between them. A guest may wait for these.
    pub fn unbookable_around(day: &[Self], wanted: ClockTime) -> Option<(ClockTime, ClockTime)> {
        let run = day.split(Self::is_free).find(|run| run.iter().any(|slot| slot.sitting.time == wanted))?;
        Some((run.first()?.sitting.time, run.last()?.sitting.time))
    }

    /// A few free times of a day, in order, as near on the clock as can be to the one that is wanted.
    pub fn nearest_free(day: &[Self], wanted: Sitting) -> Vec<ClockTime> {
        nearest(day.iter().filter(|slot| slot.is_free()).map(|slot| slot.sitting).collect(), wanted, NEAREST_SLOTS)
    }
}

impl<'a> Situation<'a> {
    /// A day's starts for a party that leaves its table to the house.
    pub fn starts(&self, engine: Engine, date: Date, guests: u32, within: &AnyTable) -> Vec<Start> {
        self.slots(engine, date, guests, within).iter().map(Start::from).collect()
    }

    /// A day's slots with no one moved. Where nothing is booked, they need no engine to be whole.
    pub fn slots_as_seated(&self, date: Date, guests: u32, within: &AnyTable) -> Vec<TimeSlot> {
        let area = within.area.as_deref();
        let slot = |listed: Sitting| {
            let sitting = self.sitting_in(area, date, listed.time, guests);
            TimeSlot { sitting: listed, room: sitting.and_then(|sitting| self.has_free_table(within, sitting, guests)) }
        };
        self.restaurant.sittings_in(area, date, guests).into_iter().map(slot).collect()
    }

    /// A day's starts, each with why it cannot be had. The engine is asked only where a move could make the difference.
    pub fn slots(&self, engine: Engine, date: Date, guests: u32, within: &AnyTable) -> Vec<TimeSlot> {
        self.slots_at(engine, self.restaurant.sittings_in(within.area.as_deref(), date, guests), guests, within)
    }

    /// The slots at just these sittings.
    pub(crate) fn slots_at(
        &self,
        engine: Engine,
        sittings: Vec<Sitting>,
        guests: u32,
        within: &AnyTable,
    ) -> Vec<TimeSlot> {
        let mut slots = Vec::new();
        let mut doubtful = Vec::new();
        for listed in sittings {
            let mut room = |sitting: Sitting| {
                let is_free = self.has_free_table(within, sitting, guests)?;
                self.check_shelter(engine, within, sitting, guests)?;
                if !is_free
                    && self
                        .occupancies
                        .iter()
                        .any(|occupancy| occupancy.movable.is_some() && occupancy.span.overlaps(sitting.span))
                {
                    let open = self.areas_open_to(within, sitting, guests)?;
                    doubtful.push((slots.len(), Seeker::anywhere(open, sitting.span, guests)));
                }
                Ok(is_free)
            };
            let room = self.sitting_in(within.area.as_deref(), listed.date, listed.time, guests).and_then(&mut room);
            slots.push(TimeSlot { sitting: listed, room });
        }
        if !doubtful.is_empty() {
            tiny_sort::stable::sort_by_key(&mut doubtful, |(_, seeker)| seeker.span.start);
            let (places, seekers): (Vec<_>, Vec<_>) = doubtful.into_iter().unzip();
            for (place, fits) in places.into_iter().zip(Floor::new(*self).each_fits(engine, &seekers)) {
                slots[place].room = Ok(fits);
            }
        }
        slots
    }

    /// The tables that the house would give a party, as things stand.
    pub fn house_choice(
        &self,
        engine: Engine,
        within: &AnyTable,
        sitting: Sitting,
        guests: u32,
    ) -> Option<Vec<TableNumber>> {
        let seeker = self.seeker(within, sitting, guests).ok()?;
        Floor::new(*self).arrange(engine, &[seeker])?.seats.pop()
    }

    /// Whether a party could be seated with no one moved.
    pub fn has_free_table(&self, within: &AnyTable, sitting: Sitting, guests: u32) -> Result<bool, Refusal> {
        let has_room =
            |area: &'a Area| self.seating_within(within, area, sitting, guests).is_ok_and(|seats| seats.has_room());
        if within.areas(self.restaurant).any(has_room) {
            return Ok(true);
        }
        self.areas_open_to(within, sitting, guests).map(|_| false)
    }

    /// The party as the house looks for a table for it. It would rather keep the one that it has.
    pub(crate) fn seeker(&self, within: &AnyTable, sitting: Sitting, guests: u32) -> Result<Seeker<'a>, Refusal> {
        let areas = self.areas_open_to(within, sitting, guests)?;
        let empty = Situation { occupancies: &[], ..*self };
        let may_stay = |own: &&Booking| {
            areas.iter().any(|area| {
                area.id == own.area
                    && empty.seating(area, sitting, guests).and_then(|seats| seats.check(&own.tables)).is_ok()
            })
        };
        let own = self.changing.filter(may_stay).map_or(&[][..], |own| &own.tables);
        Ok(Seeker { own, ..Seeker::anywhere(areas, sitting.span, guests) })
    }

    /// What is taken, as a party that picks its table should see it: without the tables that the house could clear.
    pub fn holds_that_stay(&self, engine: Engine, sitting: Sitting, guests: u32) -> Vec<Occupancy> {
        let mut occupancies = self.occupancies.to_vec();
        let own = self.own_occupancies();
        let is_in_the_way = |occupancy: &Occupancy| {
            occupancy.movable.is_some() && occupancy.span.overlaps(sitting.span) && !own.contains(occupancy)
        };
        if !occupancies.iter().any(is_in_the_way) {
            return occupancies;
        }
        let floor = Floor::new(*self);
        let held = self.held_during(sitting.span);
        let fixed = self.fixed_during(sitting.span);
        let mut cleared = Vec::<TableNumber>::new();
        for area in &self.restaurant.areas {
            let seeker = Seeker::anywhere(vec![area], sitting.span, guests);
            let mut places = floor.places_for(&seeker);
            places.retain(|tables| {
                tables.iter().any(|table| held.contains(table)) && !tables.iter().any(|table| fixed.contains(table))
            });
            // One question shows a full room, which is where each would take longest.
            if !places.is_empty() && floor.fits(engine, seeker) {
                cleared.extend(
                    places
                        .into_iter()
                        .filter(|tables| floor.fits(engine, Seeker::at(tables, sitting.span, guests)))
                        .flatten(),
                );
            }
        }
        occupancies
            .iter_mut()
            .filter(|occupancy| is_in_the_way(occupancy))
            .for_each(|occupancy| occupancy.tables.retain(|table| !cleared.contains(table)));
        occupancies
    }

    /// A party that would take any room is not put into an event that happens to have its sitting.
    fn seating_within(
        &self,
        within: &AnyTable,
        area: &'a Area,
        sitting: Sitting,
        guests: u32,
    ) -> Result<Seating<'a>, Refusal> {
        match self.event_of(area, sitting)? {
            Some(event) if within.area.is_none() => Err(kept_for(event, area)),
            _ => self.seating(area, sitting, guests),
        }
    }

    /// The areas in which the house may seat a guest's party, or why there is none.
    fn areas_open_to(&self, within: &AnyTable, sitting: Sitting, guests: u32) -> Result<Vec<&'a Area>, Refusal> {
        let areas = within.areas(self.restaurant);
        let check = |area: &'a Area| self.seating_within(within, area, sitting, guests).map(drop);
        let open: Vec<_> = areas.clone().filter(|area| check(area).is_ok()).collect();
        if open.is_empty() {
            // The largest area's reason is the one that does not depend on the others.
            check(areas.max_by_key(|area| area.largest_party()).ok_or(Refusal::NoArea)?)?;
        }
        Ok(open)
    }

    /// It offers only times at which no one need move, since a full day would keep the engine long.
    pub fn no_room(&self, within: &AnyTable, wanted: Sitting, guests: u32) -> Refusal {
        let areas = within.areas(self.restaurant);
        let free: Vec<_> = areas.flat_map(|area| self.nearest_free_times(area, wanted, guests, SUGGESTIONS)).collect();
        let sittings = self.sittings(wanted.date).filter(|sitting| free.contains(&sitting.time));
        Refusal::NoRoom { guests, nearest: nearest(sittings.collect(), wanted, SUGGESTIONS) }
    }
}
