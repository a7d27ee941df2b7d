//! Which dates, times and areas can be booked.

use base::time::{ClockTime, Date, Instant, Span};
use restaurant::{Area, Restaurant, Sitting, Table, TableNumber};
use weather::{Verdict, Weather};

use crate::model::occupancy::Occupancy;
use crate::{Booking, Refusal, Seating};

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
    pub occupancies: &'a [Occupancy],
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
        let today = self.today();
        let last = self.last_date();
        let first = if self.sittings(today.plus_days(-1)).next().is_some() { -1 } else { 0 };
        (first..).map(move |days| today.plus_days(days)).take_while(move |&date| date <= last)
    }

    /// The sittings of a day's service that can still be booked.
    pub fn sittings(&self, date: Date) -> impl Iterator<Item = Sitting> + use<'a> {
        self.sittings_for(date, 1)
    }

    /// The sittings of a day's service that a party of this size can still book.
    pub fn sittings_for(&self, date: Date, guests: u32) -> impl Iterator<Item = Sitting> + use<'a> {
        let earliest = self.earliest_start();
        self.restaurant.hours.sittings_for(date, guests).filter(move |sitting| sitting.span.start >= earliest)
    }

    /// The earliest sitting that can still be booked.
    pub fn next_sitting(&self) -> Option<Sitting> {
        self.dates().find_map(|date| self.sittings(date).next())
    }

    /// Whether bookings are taken for a date. An event is on sale whatever the hours, and however far ahead it is.
    pub fn check_date(&self, date: Date) -> Result<(), Refusal> {
        let has_event = self.restaurant.coming_events(self.now).any(|event| event.sitting.date == date);
        if has_event { Ok(()) } else { self.check_usual_date(date) }
    }

    fn check_usual_date(&self, date: Date) -> Result<(), Refusal> {
        let hours = &self.restaurant.hours;
        let last = self.last_date();
        if date > last {
            Err(Refusal::TooFarAhead { date, last })
        } else if date < self.today() && hours.sittings(date).all(|sitting| sitting.span.start < self.now) {
            Err(Refusal::DatePassed(date))
        } else if hours.sittings(date).next().is_none() {
            Err(Refusal::Closed { date, reason: hours.closure(date).unwrap_or_default().into() })
        } else {
            Ok(())
        }
    }

    /// The usual sitting at a date and time, if it can be booked, at the length for a party of this size.
    pub fn sitting_for(&self, date: Date, time: ClockTime, guests: u32) -> Result<Sitting, Refusal> {
        self.sitting_in(None, date, time, guests)
    }

    /// The same in a named area, where an event that starts then takes its place.
    pub fn sitting_in(&self, area: Option<&str>, date: Date, time: ClockTime, guests: u32) -> Result<Sitting, Refusal> {
        let is_there = |own: &&Booking| Some(&*own.area) == area;
        let own = self.changing.filter(|own| (own.sitting.date, own.sitting.time) == (date, time));
        let own = own.filter(|own| own.event.is_none() || is_there(own));
        let event = area.and_then(|area| self.restaurant.event_at(area, date, time));
        let sitting = match (own, event) {
            (Some(own), _) if own.event.is_some() => own.sitting,
            (_, Some(event)) if !own.as_ref().is_some_and(is_there) => event.sitting,
            (Some(own), _) if !self.outgrows_its_sitting(own, guests) => own.sitting,
            _ => self.with_own_length(self.usual_sitting(date, time, guests)?, guests),
        };
        if sitting.span.start < self.now {
            return Err(Refusal::TimePassed(time));
        }
        if own.is_none() {
            self.check_notice(sitting)?;
        }
        Ok(sitting)
    }

    /// Whether an area is taking bookings for a date, whatever the weather.
    pub fn reaches(&self, area: &Area, date: Date) -> bool {
        date <= self.today().plus_days(area.days_ahead.into())
    }

    /// What the weather means for sitting outside.
    pub fn verdict(&self, sitting: Sitting) -> Verdict {
        self.weather.verdict(sitting.span, self.now, self.restaurant.weather.warmer_than)
    }

    /// What the weather means for one area, or `None` if no forecast reaches the sitting yet.
    pub fn verdict_in(&self, area: &Area, sitting: Sitting) -> Option<Verdict> {
        let settings = &self.restaurant.weather;
        match self.weather.verdict_in(area, settings, sitting.span, self.now) {
            Verdict::Unknown(_) if self.weather.is_too_early_for(sitting.span, settings, self.now) => None,
            verdict => Some(verdict),
        }
    }

    /// Refuses a sitting outside unless the forecast is good.
    pub(crate) fn check_weather(&self, area: &Area, sitting: Sitting) -> Result<(), Refusal> {
        let too_early = if area.fallback.is_some() { Refusal::NoShelter } else { Refusal::BeyondForecast };
        let verdict = self.verdict_in(area, sitting).ok_or_else(|| too_early(area.name.clone()))?;
        if verdict.is_open() { Ok(()) } else { Err(Refusal::Weather { area: area.name.clone(), verdict }) }
    }

    /// A party's choice of tables in an area, if the area is open to it then.
    pub fn seating(&self, area: &'a Area, sitting: Sitting, guests: u32) -> Result<Seating<'a>, Refusal> {
        let name = || area.name.clone();
        let own = self.changing.filter(|own| own.area == area.id && own.sitting.span.start == sitting.span.start);
        let is_there_already = own.is_some();
        let own = own.or(self.changing.filter(|own| may_bring_tables(own, area, sitting, guests)));
        if guests == 0 {
            return Err(Refusal::NoGuests);
        }
        let event = self.event_of(area, sitting)?;
        let is_bound = !is_there_already && event.is_none();
        if is_bound && !self.reaches(area, sitting.date) {
            return Err(Refusal::AreaTooFarAhead { area: name(), days_ahead: area.days_ahead });
        }
        self.check_largest_party(area, guests)?;
        if own.is_none() {
            check_area_suits(area, guests)?;
        }
        match event {
            Some(event) => self.check_event_seats(event, guests)?,
            None => self.check_arrivals(sitting, guests)?,
        }
        // Its event's seats are counted on another day.
        let left_behind = own.filter(|own| is_there_already && own.event.is_some() && event.is_none());
        if let Some(own) = left_behind.filter(|own| guests > own.guests) {
            return Err(Refusal::EventMoved(own.event_name.clone()));
        }
        if area.outside && is_bound && !self.may_have_place_inside(area, sitting, guests) {
            self.check_weather(area, sitting)?;
        }
        let seating = Seating::new(area, guests, self.held_during(sitting.span), own)
            .sharing(|table| self.seats_left(table, sitting.span));
        if own.is_none_or(|own| guests > own.guests) && event.is_none() {
            self.check_spread(area, &seating, guests)?;
        }
        Ok(seating)
    }

    /// Leads a party to a room that is booked by request, if it would need more tables here than any named join has.
    fn check_spread(&self, area: &Area, seating: &Seating<'_>, guests: u32) -> Result<(), Refusal> {
        const USUAL_JOIN: usize = 2;
        let areas = || self.restaurant.areas.iter();
        if !seating.takes_several() || area.by_request {
            return Ok(());
        }
        let Some(room) = areas().find(|room| room.by_request && check_area_suits(room, guests).is_ok()) else {
            return Ok(());
        };
        let most = areas().flat_map(|area| &area.joins).map(|join| join.tables.len()).max().unwrap_or(USUAL_JOIN);
        let when_empty = || Seating::new(area, guests, Vec::new(), None).best_fit().len();
        if seating.best_fit().len().max(when_empty()) > most {
            return Err(Refusal::AskForRoom { room: room.name.clone(), guests });
        }
        Ok(())
    }

    /// The seats that a party could have at a table for all of a span. One that is not shared has all or none.
    pub fn seats_left(&self, table: &Table, span: Span) -> u32 {
        let left = Occupancy::seats_left(table.number, table.seats, span, self.others());
        if table.shared || left == table.seats { left } else { 0 }
    }

    /// Up to `most` other times that day when the area has room, as near as can be to `wanted`.
    pub fn nearest_free_times(&self, area: &'a Area, wanted: Sitting, guests: u32, most: usize) -> Vec<ClockTime> {
        let has_room = |sitting: &Sitting| self.seating(area, *sitting, guests).is_ok_and(|seats| seats.has_room());
        let others = self.sittings(wanted.date).filter(|other| other.time != wanted.time);
        let free: Vec<_> =
            others.filter_map(|other| self.sitting_for(other.date, other.time, guests).ok()).filter(has_room).collect();
        nearest(free, wanted, most)
    }

    /// The tables that other bookings hold at any moment of a span.
    pub fn held_during(&self, span: Span) -> Vec<TableNumber> {
        let overlapping = self.others().filter(|occupancy| occupancy.span.overlaps(span));
        overlapping.flat_map(|occupancy| occupancy.tables.iter().copied()).collect()
    }

    /// Those of them whose parties the house may not move.
    pub fn fixed_during(&self, span: Span) -> Vec<TableNumber> {
        let fixed = self.others().filter(|occupancy| occupancy.span.overlaps(span) && occupancy.movable.is_none());
        fixed.flat_map(|occupancy| occupancy.tables.iter().copied()).collect()
    }

    /// Refuses a sitting that starts too soon to be booked online.
    pub(crate) fn check_notice(&self, sitting: Sitting) -> Result<(), Refusal> {
        if sitting.span.start >= self.earliest_start() {
            return Ok(());
        }
        let Restaurant { online, phone, .. } = self.restaurant;
        Err(Refusal::ShortNotice { time: sitting.time, minutes: online.notice_minutes, phone: phone.clone() })
    }

    /// Refuses a party that is too large to book online. One that is booked in the area may stay as large as it is.
    pub(crate) fn check_largest_party(&self, area: &Area, guests: u32) -> Result<(), Refusal> {
        let has_places = self.changing.is_some_and(|own| own.area == area.id && guests <= own.guests);
        match self.restaurant.online.max_party {
            Some(most) if guests > most && !area.by_request && !has_places => {
                Err(Refusal::OverLargestParty { most, phone: self.restaurant.phone.clone() })
            }
            _ => Ok(()),
        }
    }

    fn earliest_start(&self) -> Instant {
        self.now.plus_minutes(self.restaurant.online.notice_minutes.into())
    }

    fn usual_sitting(&self, date: Date, time: ClockTime, guests: u32) -> Result<Sitting, Refusal> {
        self.check_usual_date(date)?;
        let hours = &self.restaurant.hours;
        hours.sitting_for(date, time, guests).ok_or_else(|| match hours.sitting_for(date, time, 1) {
            Some(_) => Refusal::TooLateForParty { time, guests },
            None => Refusal::NotASitting { date, time },
        })
    }

    /// Whether a party has grown to a size that sits longer than its booking does.
    fn outgrows_its_sitting(&self, own: &Booking, guests: u32) -> bool {
        guests > own.guests
            && self.usual_minutes(own, guests) > self.usual_minutes(own, own.guests).max(own.sitting.span.minutes())
    }

    fn usual_minutes(&self, own: &Booking, guests: u32) -> i64 {
        self.restaurant.hours.minutes_for(own.sitting.date, own.sitting.time, guests).into()
    }

    /// A booking that the host has made longer stays so at another time, as far as closing allows. One that they have
    /// made shorter stays so on the same day, unless the party grows.
    fn with_own_length(&self, usual: Sitting, guests: u32) -> Sitting {
        let is_shortened = |own: &&Booking| {
            own.sitting.span.minutes() < self.usual_minutes(own, own.guests).min(usual.span.minutes())
                && own.sitting.date == usual.date
                && guests <= own.guests
        };
        let changing = self.changing.filter(|own| own.event.is_none());
        if let Some(own) = changing.filter(is_shortened) {
            return usual.lasting(own.sitting.span.minutes());
        }
        let is_lengthened = |own: &&Booking| own.sitting.span.minutes() > self.usual_minutes(own, own.guests);
        let Some(own) = changing.filter(is_lengthened) else { return usual };
        let closes = self.restaurant.hours.closing_time(usual.date, usual.time).unwrap_or(usual.span.end);
        let until_closing = Span { start: usual.span.start, end: closes }.minutes();
        usual.lasting(own.sitting.span.minutes().min(until_closing).max(usual.span.minutes()))
    }

    /// Refuses a party that would take its start time over the cap.
    pub(crate) fn check_arrivals(&self, sitting: Sitting, guests: u32) -> Result<(), Refusal> {
        let hours = &self.restaurant.hours;
        // A booking keeps the places that it has, even if the host has since gone over the cap.
        let has_places = self.changing.is_some_and(|own| own.sitting == sitting && guests <= own.guests);
        let Some(cap) = hours.max_arrivals_at(sitting.date, sitting.time).filter(|_| !has_places) else {
            return Ok(());
        };
        let slot = hours.slot(sitting);
        let arriving = self.others().filter(|occupancy| {
            slot.contains(occupancy.span.start) && occupancy.event.is_none() && !occupancy.is_fallback
        });
        let total = arriving.fold(guests, |total, occupancy| total.saturating_add(occupancy.guests));
        if total > cap { Err(Refusal::SlotFull(sitting.time)) } else { Ok(()) }
    }

    /// All but the changing booking's own. At a shared table another party's may be just like that, and stays.
    pub(super) fn others(&self) -> impl Iterator<Item = &'a Occupancy> + use<'a> {
        let mut own = [Booking::occupancy, Booking::occupancy_inside].map(|of| self.changing.and_then(of));
        self.occupancies
            .iter()
            .filter(move |&occupancy| own.iter_mut().all(|own| own.take_if(|own| own == occupancy).is_none()))
    }

    /// What the changing booking has.
    pub(crate) fn own_occupancies(&self) -> Vec<Occupancy> {
        self.changing.into_iter().flat_map(Booking::occupancies).collect()
    }
}

/// Whether a party may take the tables that it has to another time of their day, though it could not have picked them.
/// The host may have joined them. They must still seat it, and be open to booking.
fn may_bring_tables(own: &Booking, area: &Area, sitting: Sitting, guests: u32) -> bool {
    let are_bookable = own.tables.iter().all(|&number| area.table(number).is_some_and(|table| !table.taken));
    (own.area == area.id && own.sitting.date == sitting.date && own.movable.is_none() && are_bookable)
        && guests == own.guests
        && guests <= area.seats_at(&own.tables) + own.extra_chairs.unwrap_or(0)
}

/// Refuses a party that is too large or too small for an area, however empty that is.
fn check_area_suits(area: &Area, guests: u32) -> Result<(), Refusal> {
    let capacity = area.largest_party();
    let minimums = area.bookable().map(|table| table.min_guests).chain(area.joins.iter().map(|join| join.min_guests));
    match minimums.min() {
        _ if guests > capacity => Err(Refusal::PartyTooLarge { area: area.name.clone(), capacity, guests }),
        Some(least) if guests < least => Err(Refusal::PartyTooSmall { area: area.name.clone(), least }),
        _ => Ok(()),
    }
}

/// The times of the few of these sittings, which are in order, that are nearest to another.
pub(super) fn nearest(mut sittings: Vec<Sitting>, wanted: Sitting, most: usize) -> Vec<ClockTime> {
    let distance = |sitting: &Sitting| sitting.span.start.0.abs_diff(wanted.span.start.0);
    while let [first, .., last] = &sittings[..]
        && sittings.len() > most
    {
        sittings.remove(if distance(first) > distance(last) { 0 } else { sittings.len() - 1 });
    }
    sittings.iter().map(|sitting| sitting.time).collect()
}
