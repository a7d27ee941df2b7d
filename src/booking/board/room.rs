//! Where and when there is room, for a caller or a walk-in. No rule for booking online binds the answer.

use std::collections::BTreeSet;

use base::time::{Date, Instant, Span};
use restaurant::{Area, Restaurant, Sitting, TableNumber};
use seating::Engine;

use super::Board;
use crate::model::any_table::AnyTable;
use crate::model::occupancy::Occupancy;
use crate::write::context::Context;
use crate::{Booking, BookingId, Floor, Seeker, Status};

/// No one is asked to wait longer.
const LONGEST_WAIT_MINUTES: i64 = 180;

/// The soonest that a walk-in can sit, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    /// How long it must wait, which may be not at all.
    pub wait_minutes: i64,
    /// Its sitting.
    pub span: Span,
    /// Its tables.
    pub tables: Vec<TableNumber>,
}

impl<'a> Board<'a> {
    /// Each of a day's starts that is still to come, with the tables that the house could give a party then.
    pub fn free_times(&self, date: Date, guests: u32, within: &AnyTable) -> Vec<(Sitting, Option<Vec<TableNumber>>)> {
        let occupancies = self.holds_without(&[]);
        let floor = Floor::new(self.context.situation(&occupancies, None));
        let sittings = self.context.venue.restaurant.sittings_in(within.area.as_deref(), date, guests).into_iter();
        let coming = sittings.filter(|sitting| sitting.span.start >= self.context.now);
        coming.map(|sitting| (sitting, self.best_on(&floor, guests, sitting.span, within, false))).collect()
    }

    /// The best tables for a party, once some bookings have left theirs and with others held besides.
    pub fn best_tables(
        &self,
        guests: u32,
        span: Span,
        within: &AnyTable,
        leaving: &[&BookingId],
        besides: &[Occupancy],
    ) -> Option<Vec<TableNumber>> {
        let occupancies = [&self.holds_without(leaving), besides].concat();
        self.any_on(&Floor::new(self.context.situation(&occupancies, None)), guests, span, within)
    }

    /// The queue in its order, each party with what it can expect now that those ahead of it have theirs.
    pub fn queue(&self, date: Date) -> Vec<(&'a Booking, Option<Quote>)> {
        let mut waiting: Vec<_> = self.bookings.iter().filter(|booking| booking.status == Status::Waiting).collect();
        waiting.sort_by_key(|booking| booking.made);
        let mut occupancies = self.holds_without(&[]);
        let mut quote = |booking: &Booking| {
            let quote = self.soonest(date, booking.guests, &occupancies)?;
            occupancies.push(quote.occupancy(booking.guests, &self.context.venue.restaurant));
            Some(quote)
        };
        waiting.into_iter().map(|booking| (booking, quote(booking))).collect()
    }

    /// What a new walk-in can expect, behind the queue.
    pub fn quote(&self, date: Date, guests: u32) -> Option<Quote> {
        let ahead = self
            .queue(date)
            .into_iter()
            .filter_map(|(booking, quote)| Some(quote?.occupancy(booking.guests, &self.context.venue.restaurant)));
        self.soonest(date, guests, &self.holds_without(&[]).into_iter().chain(ahead).collect::<Vec<_>>())
    }

    /// A table that is free this minute in an outside area which the weather has open.
    pub fn quote_outside(&self, date: Date, guests: u32) -> Option<Quote> {
        let span = self.sitting_after(0, date, guests);
        Some(Quote { wait_minutes: 0, span, tables: self.tables_outside(guests, span)? })
    }

    pub(super) fn tables_outside(&self, guests: u32, span: Span) -> Option<Vec<TableNumber>> {
        let Context { venue, now, weather } = self.context;
        let is_open =
            |area: &&Area| area.outside && weather.verdict_in(area, &venue.restaurant.weather, span, now).is_open();
        venue
            .restaurant
            .areas
            .iter()
            .filter(is_open)
            .find_map(|area| self.best_tables(guests, span, &AnyTable { area: Some(area.id.clone()) }, &[], &[]))
    }

    fn this_minute(&self) -> Instant {
        Instant(self.context.now.0 - self.context.now.0.rem_euclid(60))
    }

    fn sitting_after(&self, wait_minutes: i64, date: Date, guests: u32) -> Span {
        let hours = &self.context.venue.restaurant.hours;
        let start = self.this_minute().plus_minutes(wait_minutes);
        Span { start, end: start.plus_minutes(hours.minutes_for(date, hours.zone.local(start).1, guests).into()) }
    }

    /// Room can come only when a party leaves.
    fn soonest(&self, date: Date, guests: u32, occupancies: &[Occupancy]) -> Option<Quote> {
        let floor = Floor::new(self.context.situation(occupancies, None));
        let waits = occupancies.iter().map(|occupancy| (occupancy.span.end.0 - self.this_minute().0 + 59) / 60);
        let waits: BTreeSet<_> = waits.chain([0]).filter(|wait| (0..=LONGEST_WAIT_MINUTES).contains(wait)).collect();
        waits.into_iter().find_map(|wait_minutes| {
            let span = self.sitting_after(wait_minutes, date, guests);
            Some(Quote { wait_minutes, span, tables: self.any_on(&floor, guests, span, &AnyTable::default())? })
        })
    }

    /// Failing the usual tables, one that is kept for walk-ins or for larger parties.
    fn any_on(&self, floor: &Floor<'_>, guests: u32, span: Span, within: &AnyTable) -> Option<Vec<TableNumber>> {
        [false, true].into_iter().find_map(|takes_anything| self.best_on(floor, guests, span, within, takes_anything))
    }

    fn best_on(
        &self,
        floor: &Floor<'_>,
        guests: u32,
        span: Span,
        within: &AnyTable,
        takes_anything: bool,
    ) -> Option<Vec<TableNumber>> {
        let areas = within.areas(&self.context.venue.restaurant).collect();
        floor
            .arrange(Engine::LINKED, &[Seeker { takes_anything, ..Seeker::anywhere(areas, span, guests) }])?
            .seats
            .pop()
    }
}

impl Quote {
    fn occupancy(&self, guests: u32, restaurant: &Restaurant) -> Occupancy {
        let shared = restaurant.shared_table(&self.tables);
        Occupancy {
            shared_seats: shared.map(|table| table.seats),
            ..Occupancy::new(self.tables.clone(), self.span, guests)
        }
    }
}
