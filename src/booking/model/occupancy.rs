//! When a party really has its tables, which is not always the sitting that it booked.

use base::time::{Date, Instant, Span};
use restaurant::TableNumber;

use crate::{Booking, Hold, Status};

/// A party that is marked as arrived sooner than this before its start is taken to be marked ahead, not to be there.
const EARLIEST_MINUTES: i64 = 180;
/// One that is marked as arrived later than this after its end is a correction of the book, and is given no more time.
const LATEST_MINUTES: i64 = 240;
/// A seated party is present until it is cleared, but for no longer than this after its end. A desk that never clears
/// its parties would otherwise fill up.
const LONGEST_OVERSTAY_MINUTES: i64 = 24 * 60;
/// A party that overstays is reckoned to need this much longer.
const OVERSTAY_MINUTES: i64 = 15;

impl Booking {
    /// The time for which its tables are its own.
    pub fn occupies(&self) -> Span {
        let Span { start, end } = self.sitting.span;
        Span { start: self.tables_from.filter(|&from| from < end).unwrap_or(start), end }
    }

    /// Whether it has its tables now or later.
    pub fn is_here_or_coming(&self, now: Instant) -> bool {
        self.hold().is_some_and(|hold| hold.as_of(now).span.end > now)
    }

    /// Whether it belongs on a day's floor: it is of that day, or of the day before and still has its tables.
    pub(crate) fn is_on_floor_of(&self, date: Date, now: Instant) -> bool {
        self.sitting.date == date || (self.sitting.date == date.plus_days(-1) && self.is_here_or_coming(now))
    }

    /// The time for which it would need other tables, were it moved now.
    pub fn needs_if_moved(&self, now: Instant) -> Span {
        Self { tables: Vec::new(), ..self.clone() }.timed(Some(self), now).occupies()
    }

    /// The next revision of `before`, with the moments that follow from what has changed.
    pub fn timed(mut self, before: Option<&Self>, now: Instant) -> Self {
        let span = self.sitting.span;
        let Some(before) = before else {
            self.arrived = (self.status == Status::Arrived).then(|| span.start.min(now));
            return self;
        };
        let is_moved = !before.is_at(&self.tables);
        if before.sitting.span.start != span.start {
            self.tables_from = None;
        }
        match self.status {
            Status::Arrived => {
                let sits_down = !matches!(before.status, Status::Arrived | Status::Left);
                self.arrived = if sits_down { Some(now) } else { self.arrived };
                self.left = None;
                let is_near =
                    span.start <= now.plus_minutes(EARLIEST_MINUTES) && now < span.end.plus_minutes(LATEST_MINUTES);
                if is_near && (is_moved || (sits_down && !span.contains(now))) {
                    self.take_tables_from(now, if sits_down { span.minutes() } else { OVERSTAY_MINUTES });
                }
            }
            Status::Left if before.status != Status::Left => self.left = Some(now),
            Status::Left => {}
            _ => {
                self.arrived = None;
                self.left = None;
                self.tables_from = match is_moved {
                    true => Some(now).filter(|&now| span.start < now && now < span.end),
                    false => self.tables_from.filter(|&from| from > span.start),
                };
            }
        }
        self
    }

    /// If its sitting is over, it is given so many more minutes.
    fn take_tables_from(&mut self, now: Instant, minutes: i64) {
        let Span { start, end } = self.sitting.span;
        if end <= now {
            self.sitting = self.sitting.lasting(Span { start, end: now }.minutes() + minutes);
        }
        self.tables_from = Some(now).filter(|&now| now != start);
    }
}

impl Hold {
    /// The hold as it bears on others now: a party that is still there after its end has not freed its tables.
    pub fn as_of(mut self, now: Instant) -> Self {
        if self.is_present(now) && self.span.end <= now {
            self.span.end = now.plus_minutes(OVERSTAY_MINUTES);
        }
        self
    }

    /// A table that both want at one moment, or at which both are sitting now, whatever their times.
    pub(crate) fn clash_at(&self, other: &Self, now: Instant) -> Option<TableNumber> {
        let are_both_present = self.is_present(now) && other.is_present(now);
        let shared = || self.tables.iter().copied().find(|table| are_both_present && other.tables.contains(table));
        self.clash(other).or_else(shared)
    }

    fn is_present(&self, now: Instant) -> bool {
        self.seated && now < self.span.end.plus_minutes(LONGEST_OVERSTAY_MINUTES)
    }
}
