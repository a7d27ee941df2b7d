//! Deciding whether parties sit outside, which frees the place that each does not need.

use base::time::Span;
use restaurant::Restaurant;
use serde::{Deserialize, Serialize};

use crate::write::context::Context;
use crate::write::invocation::Invocation;
use crate::{
    Action, Actor, AnyTable, BookedOutside, Booking, BookingId, Change, DayBook, Decide, Fallback, Record, Refusal,
    Seeker, Status,
};

/// Where a party that booked outside sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub enum Decision {
    /// At the table that it booked.
    Outside,
    /// At its place inside.
    Inside,
    /// It has both, until that is decided.
    Later,
}

/// The host's decision for a party and for any others, all of them or none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DecideWeather {
    /// Where they sit.
    pub decision: Decision,
    /// The other parties.
    #[serde(default)]
    pub others: Vec<BookingId>,
}

/// The house's decision for those of a party and these others whose time has come. Weather that is unknown brings them in.
pub struct DecideByForecast(pub Vec<BookingId>);

impl Booking {
    /// How its weather stands, if it is one whose weather is decided, and it has not sat down.
    pub fn decision(&self) -> Option<Decision> {
        match self.weather_decided {
            _ if !self.status.holds_tables() || self.status == Status::Arrived => None,
            Some(_) if self.is_brought_in() => Some(Decision::Inside),
            Some(_) => Some(Decision::Outside),
            None => self.fallback.as_ref().map(|_| Decision::Later),
        }
    }

    /// Whether it is time for the house to decide.
    pub fn is_due_a_decision(&self, context: Context<'_>) -> bool {
        self.fallback.as_ref().is_some_and(|own| own.decide_at <= context.now) && context.now < self.sitting.span.end
    }

    /// The next revision of one that has both places, with just one.
    fn decided(&self, is_outside: bool, restaurant: &Restaurant) -> Self {
        let booked = BookedOutside { area: self.area.clone(), area_name: self.area_name.clone() };
        let mut booking = Self { fallback: None, weather_decided: Some(Box::new(booked)), ..self.clone() };
        if let Some(Fallback { area, area_name, tables, .. }) =
            self.fallback.as_deref().filter(|_| !is_outside).cloned()
        {
            let within = Some(AnyTable::within(Some(&area)));
            booking = Self { area, area_name, tables: tables.clone(), table_labels: Vec::new(), ..booking };
            (booking.pinned, booking.extra_chairs, booking.shared_seats) = (false, None, None);
            booking.seat_anywhere(restaurant, &tables, within);
        }
        booking
    }

    /// Takes back the decision of one that is outside. The write path then finds its place inside.
    pub(crate) fn undecide(&mut self, context: Context<'_>) {
        let restaurant = &context.venue.restaurant;
        let rooms = restaurant.area(&self.area).and_then(|area| Some((area, restaurant.fallback_of(area)?)));
        if let Some((area, room)) = rooms.filter(|_| self.fallback.is_none()) {
            let decide_at = context.situation(&[], None).decide_at(area, self.sitting);
            (self.fallback, self.weather_decided) = (Some(Box::new(Fallback::promised(room, decide_at))), None);
        }
    }
}

impl DecideWeather {
    pub(crate) fn change(
        &self,
        id: &BookingId,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<Change, Refusal> {
        book.record(id).ok_or(Refusal::UnknownBooking)?.booking.decision().ok_or(Refusal::NoWeatherToDecide)?;
        let is_otherwise = |record: &&Record| record.booking.decision().is_some_and(|now| now != self.decision);
        let parties: Vec<_> = book.records.iter().filter(is_otherwise).map(|record| (record, self.decision)).collect();
        let no_room =
            || if self.decision == Decision::Inside { Refusal::NoRoomForAll } else { Refusal::NoTableOutside };
        carry_out(&parties, book, invocation).ok_or_else(no_room)
    }
}

/// The writes of some decisions, unless there is no room for a party that needs a table found.
fn carry_out(parties: &[(&Record, Decision)], book: &DayBook, invocation: &Invocation<'_>) -> Option<Change> {
    let restaurant = &invocation.context.venue.restaurant;
    let seeking = parties
        .iter()
        .filter_map(|&(Record { booking, .. }, decision)| Some((&booking.id, seeker(booking, decision, restaurant)?)));
    let (ids, seekers): (Vec<_>, Vec<_>) = seeking.unzip();
    let room = book.make_room(&seekers, |id| ids.contains(&id), invocation)?;

    let mut change = Change { writes: room.moves };
    for &(record, decision) in parties {
        let moved = change.booking(&record.booking.id).cloned();
        change.writes.retain(|write| write.record.booking.id != record.booking.id);
        let mut booking = moved.unwrap_or_else(|| record.booking.clone());
        if let Some(place) = ids.iter().position(|id| **id == booking.id) {
            let within = seekers[place].areas.first().map(|area| AnyTable::within(Some(&area.id)));
            match &mut booking.fallback {
                Some(fallback) => fallback.tables.clone_from(&room.seats[place]),
                None => booking.seat_anywhere(restaurant, &room.seats[place], within),
            }
        }
        if decision == Decision::Later {
            booking.undecide(invocation.context);
        } else if booking.fallback.is_some() {
            booking = booking.decided(decision == Decision::Outside, restaurant);
        }
        change.writes.extend(invocation.update(Action::WeatherDecided, record, booking));
    }
    Some(change)
}

/// A party needs a table found if it changes sides after a decision, or the owner has taken its place inside away.
fn seeker<'a>(booking: &'a Booking, decision: Decision, restaurant: &'a Restaurant) -> Option<Seeker<'a>> {
    let outside = booking.weather_decided.as_ref().map(|booked| restaurant.area(&booked.area));
    let area = match (decision, &booking.fallback) {
        (Decision::Inside, Some(own)) if booking.has_lost_its_place_inside(restaurant) => {
            restaurant.area(&own.area).filter(|room| restaurant.event_during(&room.id, booking.sitting.span).is_none())
        }
        (Decision::Inside, _) => outside?.and_then(|area| restaurant.fallback_of(area)),
        _ if booking.is_brought_in() => outside?,
        _ => return None,
    };
    Some(Seeker::anywhere(area.into_iter().collect(), booking.occupies(), booking.guests))
}

impl Decide for DecideByForecast {
    fn actor(&self) -> Actor {
        Actor::House
    }

    fn others(&self) -> Vec<BookingId> {
        self.0.clone()
    }

    fn change(&self, _: &BookingId, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
        let context @ Context { venue, now, weather } = invocation.context;
        let restaurant = &venue.restaurant;
        let decision = |Booking { area, sitting, .. }: &Booking| {
            let rest = Span { start: sitting.span.start.max(now), end: sitting.span.end };
            let is_good = |area| weather.verdict_in(area, &restaurant.weather, rest, now).is_open();
            if restaurant.area(area).is_some_and(is_good) { Decision::Outside } else { Decision::Inside }
        };
        let due = book.records.iter().filter(|record| record.booking.is_due_a_decision(context));
        let mut parties: Vec<_> = due.map(|record| (record, decision(&record.booking))).collect();
        let change = carry_out(&parties, book, invocation).or_else(|| {
            // Those who have lost their place are left to the host, whose desk flags them.
            parties.retain(|&(record, decision)| seeker(&record.booking, decision, restaurant).is_none());
            carry_out(&parties, book, invocation)
        });
        Ok(change.unwrap_or_default())
    }
}
