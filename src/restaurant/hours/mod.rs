//! Opening hours, and the sittings that they allow.

mod read;
mod shift;
mod summary;

pub use shift::{Opening, PartyLength, Shift};

use base::time::{ClockTime, Date, Instant, Span, Zone};

use super::Sitting;

/// When guests can come.
#[derive(Clone, Debug, PartialEq)]
pub struct Hours {
    /// The zone of every date and time on the site.
    pub zone: Zone,
    /// How long a party keeps its table, where no shift says otherwise. So too the next three.
    pub sitting_minutes: u32,
    /// The step between one start time and the next.
    pub every_minutes: u32,
    /// The most guests who may book online to arrive between one start time and the next.
    pub max_arrivals: Option<u32>,
    /// The lengths for larger parties.
    pub lengths: Vec<PartyLength>,
    /// The rules of every opening.
    pub shifts: Vec<Shift>,
    /// Each weekday's openings in order, from Monday.
    pub week: [Vec<Opening>; 7],
    /// The dates whose own openings replace the week's, in order.
    pub special_dates: Vec<(Date, Vec<Opening>)>,
    /// Dates with no service, each with its reason, which may be empty.
    pub closed: Vec<(Date, String)>,
}

impl Hours {
    /// The date on the restaurant's calendar.
    pub fn today(&self, now: Instant) -> Date {
        self.zone.local(now).0
    }

    /// Why the restaurant is closed on this date, if it is one of the closed dates.
    pub fn closure(&self, date: Date) -> Option<&str> {
        self.closed.iter().find(|(closed, _)| *closed == date).map(|(_, reason)| reason.as_str())
    }

    /// The sittings of a day's service, in order. A time that the clocks skip has none.
    pub fn sittings(&self, date: Date) -> impl Iterator<Item = Sitting> {
        self.sittings_for(date, 1)
    }

    /// A day's sittings for a party of this size.
    pub fn sittings_for(&self, date: Date, guests: u32) -> impl Iterator<Item = Sitting> {
        self.openings(date).iter().flat_map(move |&opening| {
            let starts = self.shifts[opening.shift].starts(opening);
            starts.filter_map(move |start| self.sitting_in(date, opening, start, guests))
        })
    }

    /// The sitting that starts at this time in a day's service, for a party of this size.
    pub fn sitting_for(&self, date: Date, time: ClockTime, guests: u32) -> Option<Sitting> {
        let (opening, start) = self.opening_at(date, time)?;
        self.shifts[opening.shift].starts(opening).find(|&other| other == start)?;
        self.sitting_in(date, opening, start, guests)
    }

    /// The shift that a time of a day's service falls in.
    pub fn shift_at(&self, date: Date, time: ClockTime) -> Option<&Shift> {
        self.opening_at(date, time).map(|(opening, _)| &self.shifts[opening.shift])
    }

    /// How long a party that sits down at this time keeps its table, open then or not.
    pub fn minutes_for(&self, date: Date, time: ClockTime, guests: u32) -> u32 {
        let usual = Shift { sitting_minutes: self.sitting_minutes, lengths: self.lengths.clone(), ..Shift::default() };
        self.shift_at(date, time).unwrap_or(&usual).minutes_for(guests)
    }

    /// The cap on arrivals at a time of a day's service.
    pub fn max_arrivals_at(&self, date: Date, time: ClockTime) -> Option<u32> {
        self.shift_at(date, time).map_or(self.max_arrivals, |shift| shift.max_arrivals)
    }

    /// A sitting so many minutes after the midnight that starts `date`, open then or not.
    pub fn sitting_after_midnight(&self, date: Date, minutes: u32) -> Option<Sitting> {
        let time = ClockTime::from_minutes(minutes);
        let start = self.zone.instant(date.plus_days((minutes / ClockTime::DAY).into()), time)?;
        Some(Sitting { date, time, span: Span { start, end: start.plus_minutes(self.sitting_minutes.into()) } })
    }

    /// A sitting at any time of a day's service, on the usual steps or not.
    pub fn sitting_at(&self, date: Date, time: ClockTime) -> Option<Sitting> {
        let closes = self.timetable(date).last().map_or(0, |opening| opening.to);
        let after_midnight = time.minutes() + ClockTime::DAY;
        self.sitting_after_midnight(date, if after_midnight < closes { after_midnight } else { time.minutes() })
    }

    /// From a sitting's start to the next start time.
    pub fn slot(&self, sitting: Sitting) -> Span {
        let opening = self.opening_at(sitting.date, sitting.time);
        let step = opening.map_or(self.every_minutes, |(opening, start)| self.shifts[opening.shift].step_after(start));
        sitting.lasting(step.into()).span
    }

    /// The day whose service is under way: yesterday's, until it closes in the small hours.
    pub fn service_day(&self, now: Instant) -> Date {
        let (today, time) = self.zone.local(now);
        let yesterday = today.plus_days(-1);
        let runs_on = |opening: &Opening| time.minutes() + ClockTime::DAY < opening.to;
        if self.timetable(yesterday).iter().any(runs_on) { yesterday } else { today }
    }

    /// When the doors close, for a party that sits down at this time of a day's service. `None` if they are shut then.
    pub fn closing_time(&self, date: Date, time: ClockTime) -> Option<Instant> {
        let (opening, _) = self.opening_at(date, time)?;
        self.moment(date, self.closes(date, opening))
    }

    /// Whether a party that sits down at this time may stay past closing, since its opening names a later last start.
    pub fn may_run_past_closing(&self, date: Date, time: ClockTime) -> bool {
        self.opening_at(date, time).is_some_and(|(opening, start)| opening.last_start.is_some_and(|last| start <= last))
    }

    /// A day's openings, of which a closed date has none.
    pub fn openings(&self, date: Date) -> &[Opening] {
        if self.closure(date).is_some() { &[] } else { self.timetable(date) }
    }

    /// The openings that a day has unless it is closed.
    pub fn timetable(&self, date: Date) -> &[Opening] {
        self.special_openings(date).unwrap_or(&self.week[date.weekday()])
    }

    fn special_openings(&self, date: Date) -> Option<&[Opening]> {
        self.special_dates.iter().find(|(special, _)| *special == date).map(|(_, openings)| openings.as_slice())
    }

    /// The opening that a clock time falls in, and that time in minutes after the day's midnight.
    fn opening_at(&self, date: Date, time: ClockTime) -> Option<(Opening, u32)> {
        self.openings(date).iter().find_map(|&opening| {
            let minutes = opening.minutes_at(time);
            (minutes < opening.end()).then_some((opening, minutes))
        })
    }

    /// Unless the opening names its last start, a sitting must end by closing on the clocks and in truth, which differ
    /// on the night when the clocks go forward.
    fn sitting_in(&self, date: Date, opening: Opening, start: u32, guests: u32) -> Option<Sitting> {
        let minutes = self.shifts[opening.shift].minutes_for(guests);
        let sitting = self.sitting_after_midnight(date, start)?.lasting(minutes.into());
        let closes = self.closes(date, opening);
        let fits = opening.last_start.is_some()
            || (start + minutes <= closes && sitting.span.end <= self.moment(date, closes)?);
        fits.then_some(sitting)
    }

    /// The doors stay open if the next day's hours start as these end.
    fn closes(&self, date: Date, opening: Opening) -> u32 {
        let next = self.openings(date.plus_days(1)).first().filter(|next| next.from + ClockTime::DAY == opening.to);
        next.map_or(opening.to, |next| next.to + ClockTime::DAY)
    }

    /// When the clocks reach so many minutes after a day's midnight, or jump past that.
    pub fn moment(&self, date: Date, minutes: u32) -> Option<Instant> {
        let later = (minutes.next_multiple_of(15)..minutes + ClockTime::DAY).step_by(15);
        let mut candidates = std::iter::once(minutes).chain(later);
        candidates.find_map(|minutes| Some(self.sitting_after_midnight(date, minutes)?.span.start))
    }
}
