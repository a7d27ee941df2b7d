//! Which dates, times and areas can be booked.

use super::weather::{Verdict, Weather};
use super::{Booking, Hold, Refusal, Seating};
use crate::restaurant::{Area, Restaurant, Sitting, TableNumber};
use crate::time::{ClockTime, Date, Instant, Span};

/// All that decides whether a table can be had. The page and the stores ask it the same questions.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The restaurant.
    pub restaurant: &'a Restaurant,
    /// The present moment.
    pub now: Instant,
    /// The weather, as far as it is known.
    pub weather: &'a Weather,
    /// What other bookings hold around the date in question.
    pub holds: &'a [Hold],
    /// The booking that is being changed, which does not stand in its own way.
    pub changing: Option<&'a Booking>,
}

impl<'a> Situation<'a> {
    /// The date on the restaurant's calendar.
    pub fn today(&self) -> Date {
        self.restaurant.hours.today(self.now)
    }

    /// The last date on which any area can be booked.
    pub fn last_date(&self) -> Date {
        let days_ahead = self.restaurant.areas.iter().map(|area| area.days_ahead).max();
        self.today().plus_days(days_ahead.unwrap_or(0).into())
    }

    /// The dates to offer. They start with yesterday while its service still runs past midnight.
    pub fn dates(&self) -> impl Iterator<Item = Date> + use<> {
        let (today, last) = (self.today(), self.last_date());
        let first = if self.sittings(today.plus_days(-1)).next().is_some() { -1 } else { 0 };
        (first..).map(move |days| today.plus_days(days)).take_while(move |&date| date <= last)
    }

    /// The sittings of a day's service that are not in the past.
    pub fn sittings(&self, date: Date) -> impl Iterator<Item = Sitting> + use<'a> {
        let now = self.now;
        self.restaurant.hours.sittings(date).filter(move |sitting| sitting.span.start >= now)
    }

    /// The earliest sitting that can still be booked.
    pub fn next_sitting(&self) -> Option<Sitting> {
        self.dates().find_map(|date| self.sittings(date).next())
    }

    /// Whether bookings are taken for a date.
    pub fn check_date(&self, date: Date) -> Result<(), Refusal> {
        let (hours, last) = (&self.restaurant.hours, self.last_date());
        if date > last {
            Err(Refusal::TooFarAhead { date, last })
        } else if date < self.today() && self.sittings(date).next().is_none() {
            Err(Refusal::DatePassed(date))
        } else if hours.sittings(date).next().is_none() {
            Err(Refusal::Closed { date, reason: hours.closure(date).unwrap_or_default().into() })
        } else {
            Ok(())
        }
    }

    /// The sitting at a date and time, if it can be booked.
    pub fn sitting(&self, date: Date, time: ClockTime) -> Result<Sitting, Refusal> {
        let own = self.changing.map(|booking| booking.sitting).filter(|own| (own.date, own.time) == (date, time));
        let sitting = match own {
            Some(own) => own,
            None => {
                self.check_date(date)?;
                self.with_own_length(
                    self.restaurant.hours.sitting(date, time).ok_or(Refusal::NotASitting { date, time })?,
                )
            }
        };
        if sitting.span.start < self.now { Err(Refusal::TimePassed(time)) } else { Ok(sitting) }
    }

    /// Whether an area is taking bookings for a date, whatever the weather.
    pub fn reaches(&self, area: &Area, date: Date) -> bool {
        date <= self.today().plus_days(area.days_ahead.into())
    }

    /// What the weather means for sitting outside.
    pub fn verdict(&self, sitting: Sitting) -> Verdict {
        self.weather.verdict(sitting.span, self.now, self.restaurant.weather.warmer_than)
    }

    /// A party's choice of tables in an area, if the area is open to it then.
    pub fn seating(&self, area: &'a Area, sitting: Sitting, guests: u32) -> Result<Seating<'a>, Refusal> {
        let name = || area.name.clone();
        let own = self.changing.filter(|own| own.area == area.id && own.sitting == sitting);
        let is_there_already = own.is_some();
        if guests == 0 {
            return Err(Refusal::NoGuests);
        }
        if !is_there_already && !self.reaches(area, sitting.date) {
            return Err(Refusal::AreaTooFarAhead { area: name(), days_ahead: area.days_ahead });
        }
        if guests > area.capacity() && own.is_none() {
            return Err(Refusal::PartyTooLarge { area: name(), capacity: area.capacity(), guests });
        }
        self.check_arrivals(sitting, guests)?;
        if area.outside && !is_there_already {
            let verdict = self.verdict(sitting);
            if !verdict.is_open() {
                return Err(Refusal::Weather { area: name(), reason: verdict.to_string() });
            }
        }
        Ok(Seating::new(area, guests, self.held_during(sitting.span), own))
    }

    /// Up to `most` other times that day when the area has room, as near as can be to `wanted`.
    pub fn nearest_free_times(&self, area: &'a Area, wanted: Sitting, guests: u32, most: usize) -> Vec<ClockTime> {
        let has_room = |sitting: &Sitting| self.seating(area, *sitting, guests).is_ok_and(|seats| seats.has_room());
        let others = self.sittings(wanted.date).filter(|other| other.time != wanted.time);
        let mut free: Vec<_> =
            others.filter_map(|other| self.sitting(other.date, other.time).ok()).filter(has_room).collect();
        let distance = |sitting: &Sitting| sitting.span.start.0.abs_diff(wanted.span.start.0);
        while let [first, .., last] = &free[..]
            && free.len() > most
        {
            free.remove(if distance(first) > distance(last) { 0 } else { free.len() - 1 });
        }
        free.iter().map(|sitting| sitting.time).collect()
    }

    /// The tables that other bookings hold at any moment of a span.
    pub fn held_during(&self, span: Span) -> Vec<TableNumber> {
        let overlapping = self.others().filter(|hold| hold.span.overlaps(span));
        overlapping.flat_map(|hold| hold.tables.iter().copied()).collect()
    }

    /// A booking that the host has made longer stays so at another time, as far as closing allows.
    fn with_own_length(&self, usual: Sitting) -> Sitting {
        let Some(own) = self.changing else { return usual };
        let closes = self.restaurant.hours.closing_time(usual.date, usual.time).unwrap_or(usual.span.end);
        let until_closing = Span { start: usual.span.start, end: closes }.minutes();
        usual.lasting(own.sitting.span.minutes().min(until_closing).max(usual.span.minutes()))
    }

    fn check_arrivals(&self, sitting: Sitting, guests: u32) -> Result<(), Refusal> {
        let hours = &self.restaurant.hours;
        // A booking keeps the places that it has, even if the host has since gone over the cap.
        let has_places = self.changing.is_some_and(|own| own.sitting == sitting && guests <= own.guests);
        let Some(cap) = hours.max_arrivals.filter(|_| !has_places) else { return Ok(()) };
        let slot = hours.slot(sitting);
        let arriving = self.others().filter(|hold| slot.contains(hold.span.start));
        let total = arriving.fold(guests, |total, hold| total.saturating_add(hold.guests));
        if total > cap { Err(Refusal::SlotFull(sitting.time)) } else { Ok(()) }
    }

    fn others(&self) -> impl Iterator<Item = &'a Hold> + use<'a> {
        let own = self.changing.and_then(Booking::hold);
        self.holds.iter().filter(move |&hold| Some(hold) != own.as_ref())
    }
}
