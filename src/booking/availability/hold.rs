//! Keeping a table for a guest who is still filling in the form.

use base::time::{ClockTime, Date, Instant};
use base::versioned::Versioned;
use restaurant::{Area, Restaurant, Sitting, TableNumber};
use serde::{Deserialize, Serialize};

use super::tables::area_of;
use crate::model::any_table::AnyTable;
use crate::model::occupancy::Occupancy;
use crate::online::admission::check_picked;
use crate::write::invocation::Invocation;
use crate::{Allocation, BookingId, DayBook, Floor, Refusal, Seeker};

/// What a guest has chosen, before saying who they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct HoldRequest {
    /// The day whose service it belongs to.
    pub date: Date,
    /// When it starts.
    pub time: ClockTime,
    /// How many are coming.
    pub guests: u32,
    /// The tables. With none, the house chooses.
    #[serde(default)]
    pub tables: Vec<TableNumber>,
    /// With no tables, the id of the area in which the house chooses. Without it, any room inside.
    #[serde(default)]
    pub area: Option<String>,
}

/// Tables that no other guest can book for now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = TableHold))]
pub struct Hold {
    /// What was asked for.
    pub request: HoldRequest,
    /// The sitting.
    pub sitting: Sitting,
    /// The tables.
    pub tables: Vec<TableNumber>,
    /// When it lapses.
    pub until: Instant,
    /// The tables to which other parties would move, to make room for it. They are kept too, and no one moves until
    /// the guest books.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub room: Vec<Occupancy>,
    /// The seats of its one table, if that is shared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared_seats: Option<u32>,
    /// The id of the event that it is at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
}

impl Versioned for Hold {
    const VERSION: u32 = 1;
}

impl HoldRequest {
    /// The area that it asks for, by its tables or by name.
    pub fn area<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a Area> {
        area_of(&self.tables, restaurant).ok().or_else(|| restaurant.area(&self.within().area?))
    }

    fn within(&self) -> AnyTable {
        AnyTable::within(self.area.as_deref())
    }
}

impl Hold {
    /// What it keeps from other guests. The house does not move it, since its guest is looking at its number.
    pub fn occupancy(&self) -> Occupancy {
        let own = Occupancy::new(self.tables.clone(), self.sitting.span, self.request.guests);
        Occupancy { shared_seats: self.shared_seats, event: self.event.clone(), ..own }
    }

    /// The allocations of those holds that still stand. The host is not bound by one, and may have given its table away.
    pub fn allocations(holds: &[Self], bookings: &[Allocation]) -> Vec<Allocation> {
        let allocations = |one: &Self| {
            let kept = std::iter::once(one.occupancy()).chain(one.room.iter().cloned());
            kept.map(|occupancy| Allocation { id: Self::no_booking(), occupancy, sitting: Some(one.sitting) })
                .collect::<Vec<_>>()
        };
        holds.iter().filter(|one| one.stands_among(bookings)).flat_map(allocations).collect()
    }

    /// Whether no one is at its tables but those whom it would move.
    fn stands_among(&self, bookings: &[Allocation]) -> bool {
        let own = self.occupancy();
        let would_move =
            |other: &Occupancy| other.movable.is_some() && self.room.iter().any(|room| room.span == other.span);
        let staying = bookings.iter().map(|allocation| &allocation.occupancy).filter(|other| !would_move(other));
        own.obstacle(staying, None).is_none()
    }

    /// No booking has this id.
    fn no_booking() -> BookingId {
        BookingId("held".into())
    }
}

impl DayBook {
    /// Finds the tables for a hold, and for the parties that it would move. `earlier` is the visitor's live hold, which this
    /// replaces. To ask for the same again gains no time.
    pub fn hold_table(
        &self,
        request: &HoldRequest,
        earlier: Option<&Hold>,
        minutes: u32,
        invocation: &Invocation<'_>,
    ) -> Result<Hold, Refusal> {
        let &HoldRequest { date, time, guests, .. } = request;
        let occupancies: Vec<_> = self.allocations.iter().map(|allocation| allocation.occupancy.clone()).collect();
        let situation = invocation.context.situation(&occupancies, None);
        let area = request.area(situation.restaurant);
        let sitting = situation.sitting_in(area.map(|area| &*area.id), date, time, guests)?;
        let same = earlier.filter(|earlier| earlier.request == *request);
        let within = request.within();
        let seeker = match request.tables.is_empty() {
            true => {
                Seeker { own: same.map_or(&[], |same| &same.tables), ..situation.seeker(&within, sitting, guests)? }
            }
            false => {
                check_picked(&request.tables, guests, sitting, &situation)?;
                Seeker::at(&request.tables, sitting.span, guests)
            }
        };
        let no_room = || match request.tables.first() {
            Some(&table) => Refusal::Booked(table),
            None => situation.no_room(&within, sitting, guests),
        };
        let mut plan = Floor::new(situation).arrange(invocation.engine, &[seeker]).ok_or_else(no_room)?;
        let tables = plan.seats.pop().ok_or_else(no_room)?;
        let until = same.map_or(invocation.context.now.plus_minutes(minutes.into()), |same| same.until);
        // The parties are counted where they are.
        let moved = |(party, tables): (usize, _)| Occupancy::new(tables, occupancies[party].span, 0);
        let room = plan.moves.into_iter().map(moved).collect();
        let shared_seats = area_of(&tables, situation.restaurant)?.shared_table(&tables).map(|table| table.seats);
        let event = area.and_then(|area| situation.restaurant.event_at(&area.id, date, time)).map(|own| own.id.clone());
        Ok(Hold { request: request.clone(), sitting, tables, until, room, shared_seats, event })
    }
}
