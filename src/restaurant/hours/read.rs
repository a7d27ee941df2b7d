//! Reads `<hours>`.

use base::money::Pricing;
use base::t;
use base::text::Fault;
use base::text::xml::value::{identifier, list, number, one_of, text};
use base::text::xml::{Element, Unique};
use base::time::{ClockTime, Date, Zone};

use super::{Hours, Opening, PartyLength, Shift};
use crate::deposit::Deposit;

const DAYS: &[(&str, usize)] =
    &[("monday", 0), ("tuesday", 1), ("wednesday", 2), ("thursday", 3), ("friday", 4), ("saturday", 5), ("sunday", 6)];
/// The most dates that all the closures together may cover.
const MOST_CLOSED_DATES: usize = 3660;

/// The shifts that have been read so far, each in its place.
#[derive(Default)]
struct Timetable {
    shifts: Vec<Shift>,
    week: [Vec<Opening>; 7],
    special_dates: Vec<(Date, Vec<Opening>)>,
    ids: Unique,
}

impl Hours {
    pub(crate) fn read(mut hours: Element<'_>, zone: Option<Zone>, pricing: &Pricing) -> Option<Self> {
        let usual = read_rules(&mut hours, &Shift { sitting_minutes: 120, every_minutes: 30, ..Shift::default() });
        let opens = hours.children("open", 70);
        let shifts = hours.children("shift", 200);
        if opens.is_empty() && shifts.is_empty() {
            hours.report_as(Fault::Incomplete, t!("<hours> needs <open> or <shift>").into());
        }
        let mut timetable = Timetable::default();
        for open in opens {
            timetable.read_open(open, &usual);
        }
        for shift in shifts {
            timetable.read_shift(shift, &usual, pricing);
        }
        let mut closed = Vec::new();
        for closure in hours.children("closed", 1000) {
            read_closure(closure, &mut closed);
        }
        let Shift { sitting_minutes, every_minutes, max_arrivals, lengths, .. } = usual;
        let Timetable { shifts, week, special_dates, .. } = timetable;
        Some(Self {
            zone: zone?,
            sitting_minutes,
            every_minutes,
            max_arrivals,
            lengths,
            shifts,
            week,
            special_dates,
            closed,
        })
    }
}

impl Timetable {
    fn read_open(&mut self, mut open: Element<'_>, usual: &Shift) -> Option<()> {
        let day = open.required("day", one_of(DAYS));
        let opening = self.read_opening(&mut open)?;
        check_length(&open, opening, usual)?;
        place(&open, opening, &mut self.week[day?], &Date::on_weekday(day?).weekday_name());
        self.shifts.push(usual.clone());
        Some(())
    }

    fn read_shift(&mut self, mut element: Element<'_>, usual: &Shift, pricing: &Pricing) -> Option<()> {
        let id = element.required("id", identifier).inspect(|id| self.ids.claim(&element, t!("shift id {id}", id)));
        let name = element.required("name", text);
        let days = element.optional("days", list(7, one_of(DAYS))).unwrap_or_default();
        let dates = element.optional("dates", list(366, str::parse::<Date>)).unwrap_or_default();
        if element.has("days") == element.has("dates") {
            element.report_as(
                Fault::Incomplete,
                t!("<shift> needs either the attribute days or the attribute dates").into(),
            );
        }
        let last_sitting = element.optional("last-sitting", str::parse::<ClockTime>);
        let times = element.optional("times", list(100, str::parse::<ClockTime>)).unwrap_or_default();
        let mut shift = Shift { deposit: Deposit::read_in(&mut element, pricing), ..read_rules(&mut element, usual) };
        let mut opening = self.read_opening(&mut element)?;
        opening.last_start = last_sitting.map(|time| opening.minutes_at(time));
        for start in times.into_iter().map(|time| opening.minutes_at(time)) {
            shift.times.insert(shift.times.partition_point(|&other| other < start), start);
        }
        check_length(&element, opening, &shift)?;
        check_starts(&element, opening, &shift)?;
        self.shifts.push(Shift { id: id?, name: name?, ..shift });
        for day in days {
            place(&element, opening, &mut self.week[day], &Date::on_weekday(day).weekday_name())?;
        }
        dates.into_iter().try_for_each(|date| place(&element, opening, self.on(date), &date.full()))
    }

    /// The opening of the next shift to be added.
    fn read_opening(&self, element: &mut Element<'_>) -> Option<Opening> {
        let from = element.required("from", str::parse::<ClockTime>);
        let to = element.required("to", str::parse::<ClockTime>)?;
        let overnight = if to <= from? { ClockTime::DAY } else { 0 };
        Some(Opening {
            from: from?.minutes(),
            to: to.minutes() + overnight,
            last_start: None,
            shift: self.shifts.len(),
        })
    }

    fn on(&mut self, date: Date) -> &mut Vec<Opening> {
        let index = self.special_dates.partition_point(|(other, _)| *other < date);
        if self.special_dates.get(index).is_none_or(|(other, _)| *other != date) {
            self.special_dates.insert(index, (date, Vec::new()));
        }
        &mut self.special_dates[index].1
    }
}

/// What `<hours>` and `<shift>` can both say.
fn read_rules(element: &mut Element<'_>, usual: &Shift) -> Shift {
    let mut shift = Shift {
        sitting_minutes: element.optional("sitting-minutes", number(15..=720)).unwrap_or(usual.sitting_minutes),
        every_minutes: element.optional("every-minutes", number(5..=720)).unwrap_or(usual.every_minutes),
        max_arrivals: element.optional("max-arrivals", number(1..=9999)).or(usual.max_arrivals),
        ..usual.clone()
    };
    let mut sizes = Unique::default();
    for mut sitting in element.children("sitting", 20) {
        let from_guests = sitting.required("from-guests", number(1..=999));
        if let Some((from_guests, minutes)) = from_guests.zip(sitting.required("minutes", number(15..=720))) {
            sizes.claim(&sitting, t!("length for {guests} guests", guests = from_guests));
            shift.lengths.push(PartyLength { from_guests, minutes });
        }
    }
    shift
}

fn check_length(element: &Element<'_>, opening: Opening, shift: &Shift) -> Option<()> {
    let minutes = shift.minutes_for(1);
    if opening.last_start.is_none() && opening.to - opening.from < minutes {
        let [from, to] = ends(opening);
        element.report(t!("{from} to {to} is too short for a sitting of {minutes} minutes", from, to, minutes));
        return None;
    }
    Some(())
}

fn check_starts(element: &Element<'_>, opening: Opening, shift: &Shift) -> Option<()> {
    let latest = opening.last_start.unwrap_or_else(|| opening.to - shift.minutes_for(1));
    let [first, last] = [opening.from, latest].map(ClockTime::from_minutes);
    if latest > opening.to {
        let [from, to] = ends(opening);
        element.report_on("last-sitting", t!("last-sitting {last} lies outside {from} to {to}", last, from, to));
    } else if let Some(&late) = shift.times.iter().find(|&&start| start > latest) {
        let late = ClockTime::from_minutes(late);
        element.report_on(
            "times",
            t!(
                "times lists {late}, but this shift's sittings can start only from {first} to {last}",
                late,
                first,
                last
            ),
        );
    } else {
        return Some(());
    }
    None
}

/// Adds an opening to those of a day, unless it overlaps one.
fn place(element: &Element<'_>, opening: Opening, others: &mut Vec<Opening>, day: &str) -> Option<()> {
    if let Some(&other) = others.iter().find(|other| other.clashes_with(opening)) {
        let ([from, to], [other_from, other_to]) = (ends(opening), ends(other));
        element.report(t!(
            "{from} to {to} overlaps other hours on {day}: {other_from} to {other_to}",
            from,
            to,
            day,
            other_from,
            other_to
        ));
        return None;
    }
    others.insert(others.partition_point(|other| other.from < opening.from), opening);
    Some(())
}

fn ends(opening: Opening) -> [ClockTime; 2] {
    [opening.from, opening.to].map(ClockTime::from_minutes)
}

fn read_closure(mut closure: Element<'_>, closed: &mut Vec<(Date, String)>) {
    let reason = closure.optional("reason", text).unwrap_or_default();
    let until = closure.optional("until", str::parse::<Date>);
    let Some(first) = closure.required("date", str::parse::<Date>) else { return };
    let last = until.unwrap_or(first);
    match usize::try_from(last.days_since_1970() - first.days_since_1970()) {
        Err(_) => closure.report_on(
            "until",
            t!("until is {last}, which is before the date {first}", last = last.to_string(), first = first.to_string()),
        ),
        Ok(more) if closed.len() + more >= MOST_CLOSED_DATES => {
            closure.report(t!("the closures may cover at most {most} dates in all", most = MOST_CLOSED_DATES));
        }
        Ok(more) => closed.extend((0..=more as i64).map(|days| (first.plus_days(days), reason.clone()))),
    }
}
