//! Opening hours, and the sittings that they allow.

use super::Sitting;
use crate::text::xml::Element;
use crate::text::xml::value::{number, one_of, text};
use crate::time::{ClockTime, Date, Instant, Span, WEEKDAYS, Zone};

const DAYS: &[(&str, usize)] =
    &[("monday", 0), ("tuesday", 1), ("wednesday", 2), ("thursday", 3), ("friday", 4), ("saturday", 5), ("sunday", 6)];

/// One unbroken stretch of a day's hours, in minutes after that day's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// When the first sitting starts.
    pub from: u32,
    /// When the last sitting must have ended. More than a day's minutes if that is after midnight.
    pub to: u32,
}

/// When guests can come.
#[derive(Clone, Debug, PartialEq)]
pub struct Hours {
    /// The zone of every date and time on the site.
    pub zone: Zone,
    /// How long a party keeps its table.
    pub sitting_minutes: u32,
    /// The step between one start time and the next.
    pub every_minutes: u32,
    /// The most guests who may book online to arrive between one start time and the next.
    pub max_arrivals: Option<u32>,
    /// Each weekday's openings in order, from Monday.
    pub week: [Vec<Opening>; 7],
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
        self.openings(date).iter().flat_map(move |&opening| self.sittings_in(date, opening))
    }

    /// The sitting that starts at this time in a day's service.
    pub fn sitting(&self, date: Date, time: ClockTime) -> Option<Sitting> {
        let (opening, start) = self.opening_at(date, time)?;
        let is_a_start = (start - opening.from).is_multiple_of(self.every_minutes);
        self.sitting_within(date, start, self.closes(date, opening)).filter(|_| is_a_start)
    }

    /// A sitting so many minutes after the midnight that starts `date`, open then or not.
    pub fn sitting_after_midnight(&self, date: Date, minutes: u32) -> Option<Sitting> {
        let time = ClockTime::from_minutes(minutes);
        let start = self.zone.instant(date.plus_days((minutes / ClockTime::DAY).into()), time)?;
        Some(Sitting { date, time, span: Span { start, end: start.plus_minutes(self.sitting_minutes.into()) } })
    }

    /// A sitting at any time of a day's service, on the usual steps or not.
    pub fn sitting_at(&self, date: Date, time: ClockTime) -> Option<Sitting> {
        let closes = self.week[date.weekday()].last().map_or(0, |opening| opening.to);
        let after_midnight = time.minutes() + ClockTime::DAY;
        self.sitting_after_midnight(date, if after_midnight < closes { after_midnight } else { time.minutes() })
    }

    /// From a sitting's start to the next start time.
    pub fn slot(&self, sitting: Sitting) -> Span {
        Span { start: sitting.span.start, end: sitting.span.start.plus_minutes(self.every_minutes.into()) }
    }

    /// The day whose service is under way: yesterday's, until it closes in the small hours.
    pub fn service_day(&self, now: Instant) -> Date {
        let (today, time) = self.zone.local(now);
        let yesterday = today.plus_days(-1);
        let runs_on = |opening: &Opening| time.minutes() + ClockTime::DAY < opening.to;
        if self.week[yesterday.weekday()].iter().any(runs_on) { yesterday } else { today }
    }

    /// The week for a notice board: runs of like days, such as `Monday to Friday`, and their hours.
    pub fn week_summary(&self) -> Vec<(String, String)> {
        let mut first = 0;
        let runs = self.week.chunk_by(|one, next| one == next).map(|run| {
            let days = match &WEEKDAYS[first..first + run.len()] {
                [from, .., to] => format!("{from} to {to}"),
                one => one.concat(),
            };
            first += run.len();
            let show = |Opening { from, to }: &Opening| {
                format!("{}–{}", ClockTime::from_minutes(*from), ClockTime::from_minutes(*to))
            };
            let hours: Vec<_> = run[0].iter().map(show).collect();
            (days, if hours.is_empty() { "Closed".into() } else { hours.join(", ") })
        });
        runs.collect()
    }

    /// When the doors close, for a party that sits down at this time of a day's service. `None` if they are shut then.
    pub(crate) fn closing_time(&self, date: Date, time: ClockTime) -> Option<Instant> {
        let (opening, _) = self.opening_at(date, time)?;
        self.moment(date, self.closes(date, opening))
    }

    /// A day's openings, of which a closed date has none.
    pub(crate) fn openings(&self, date: Date) -> &[Opening] {
        if self.closure(date).is_some() { &[] } else { &self.week[date.weekday()] }
    }

    /// The opening that a clock time falls in, and that time in minutes after the day's midnight.
    fn opening_at(&self, date: Date, time: ClockTime) -> Option<(Opening, u32)> {
        self.openings(date).iter().find_map(|&opening| {
            let minutes = time.minutes() + if time.minutes() < opening.from { ClockTime::DAY } else { 0 };
            (minutes < opening.to).then_some((opening, minutes))
        })
    }

    fn sittings_in(&self, date: Date, opening: Opening) -> impl Iterator<Item = Sitting> {
        let closes = self.closes(date, opening);
        let starts = (opening.from..opening.to).step_by(self.every_minutes as usize);
        starts.filter_map(move |start| self.sitting_within(date, start, closes))
    }

    /// It must end by closing on the clocks and in truth, which differ on the night when the clocks go forward.
    fn sitting_within(&self, date: Date, start: u32, closes: u32) -> Option<Sitting> {
        let sitting = self.sitting_after_midnight(date, start).filter(|_| start + self.sitting_minutes <= closes)?;
        (sitting.span.end <= self.moment(date, closes)?).then_some(sitting)
    }

    /// The doors stay open if the next day's hours start as these end.
    fn closes(&self, date: Date, opening: Opening) -> u32 {
        let next = self.openings(date.plus_days(1)).first().filter(|next| next.from + ClockTime::DAY == opening.to);
        next.map_or(opening.to, |next| next.to + ClockTime::DAY)
    }

    /// When the clocks reach so many minutes after a day's midnight, or jump past that.
    fn moment(&self, date: Date, minutes: u32) -> Option<Instant> {
        let later = (minutes.next_multiple_of(15)..minutes + ClockTime::DAY).step_by(15);
        let mut candidates = std::iter::once(minutes).chain(later);
        candidates.find_map(|minutes| Some(self.sitting_after_midnight(date, minutes)?.span.start))
    }

    pub(super) fn read(mut hours: Element<'_>, zone: Option<Zone>) -> Option<Self> {
        let sitting_minutes = hours.optional("sitting-minutes", number(15..=720)).unwrap_or(120);
        let every_minutes = hours.optional("every-minutes", number(5..=720)).unwrap_or(30);
        let max_arrivals = hours.optional("max-arrivals", number(1..=9999));
        let mut week: [Vec<Opening>; 7] = Default::default();
        for open in hours.some_children("open", 70) {
            read_opening(open, sitting_minutes, &mut week);
        }
        let closed = hours.children("closed", 1000).into_iter().filter_map(|mut closed| {
            let reason = closed.optional("reason", text).unwrap_or_default();
            Some((closed.required("date", str::parse)?, reason))
        });
        let closed = closed.collect();
        Some(Self { zone: zone?, sitting_minutes, every_minutes, max_arrivals, week, closed })
    }
}

fn read_opening(mut open: Element<'_>, sitting_minutes: u32, week: &mut [Vec<Opening>; 7]) {
    let day = open.required("day", one_of(DAYS));
    let (from, to) = (open.required("from", str::parse::<ClockTime>), open.required("to", str::parse::<ClockTime>));
    let (Some(day), Some(from), Some(to)) = (day, from, to) else { return };
    let overnight = if to <= from { ClockTime::DAY } else { 0 };
    let opening = Opening { from: from.minutes(), to: to.minutes() + overnight };
    let others = &mut week[day];
    // Within one day's service, no clock time may come round twice.
    let clashes = |other: &Opening| {
        (other.from < opening.to && opening.from < other.to)
            || other.to.max(opening.to) - other.from.min(opening.from) > ClockTime::DAY
    };
    if opening.to - opening.from < sitting_minutes {
        open.report(format!("{from} to {to} is too short for a sitting of {sitting_minutes} minutes"));
    } else if others.iter().any(clashes) {
        open.report(format!("{from} to {to} overlaps other hours on {}", WEEKDAYS[day]));
    } else {
        others.insert(others.partition_point(|other| other.from < opening.from), opening);
    }
}
