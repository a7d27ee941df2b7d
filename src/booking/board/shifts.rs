//! A day, cut into its shifts.

use base::time::{ClockTime, Span};
use restaurant::Opening;

use super::Day;

/// What a shift goes by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShiftName {
    /// The name that the owner gave it.
    Given(String),
    /// Its start, since it has no name and is one of several.
    From(ClockTime),
    /// It has no name, and is the day's only one.
    AllDay,
    /// The restaurant is closed on its day.
    ClosedDay,
}

/// One shift of a day, with the bookings that start in it or nearer to it than to any other.
#[derive(Clone)]
pub struct DayShift<'a> {
    /// What it goes by.
    pub name: ShiftName,
    /// From opening to closing. A closed day has one shift, with no hours.
    pub span: Option<Span>,
    /// The day, with those bookings alone.
    pub day: Day<'a>,
}

impl<'a> Day<'a> {
    /// Its shifts, in order. Every booking is in just one.
    pub fn shifts(self) -> Vec<DayShift<'a>> {
        let openings = self.hours.openings(self.date);
        if openings.is_empty() {
            return vec![DayShift { name: ShiftName::ClosedDay, span: None, day: self }];
        }
        let mut rest = self.bookings;
        let shift = |(index, opening): (usize, &Opening)| {
            let next = openings.get(index + 1);
            let halfway = next.and_then(|next| self.hours.moment(self.date, opening.to.midpoint(next.from)));
            let own = rest.iter().take_while(|booking| halfway.is_none_or(|end| booking.sitting.span.start < end));
            let (bookings, later) = rest.split_at(own.count());
            rest = later;
            let name = match self.hours.shifts[opening.shift].name.as_str() {
                "" if openings.len() > 1 => ShiftName::From(ClockTime::from_minutes(opening.from)),
                "" => ShiftName::AllDay,
                name => ShiftName::Given(name.into()),
            };
            let ends = self.hours.moment(self.date, opening.from).zip(self.hours.moment(self.date, opening.to));
            DayShift { name, span: ends.map(|(start, end)| Span { start, end }), day: Day { bookings, ..self } }
        };
        openings.iter().enumerate().map(shift).collect()
    }
}
