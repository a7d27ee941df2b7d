//! A stretch of service: its own rules, and where it lies in a day.

use base::time::ClockTime;

use crate::deposit::Deposit;

/// The rules of one `<shift>` or `<open>`, with what it takes over from `<hours>`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shift {
    /// Its name in the menu. Empty for an `<open>`.
    pub id: String,
    /// Its name on the page. Empty for an `<open>`.
    pub name: String,
    /// How long a party keeps its table, unless one of `lengths` applies.
    pub sitting_minutes: u32,
    /// The step between one start time and the next.
    pub every_minutes: u32,
    /// The most guests who may book online to arrive between one start time and the next.
    pub max_arrivals: Option<u32>,
    /// The only starts, in order, in minutes after the day's midnight. If there are none, every step is one.
    pub times: Vec<u32>,
    /// The lengths for larger parties: those of `<hours>`, and then its own.
    pub lengths: Vec<PartyLength>,
    /// What is paid ahead for it, in place of the house's deposit.
    pub deposit: Option<Deposit>,
}

/// How long parties of a size and up keep their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyLength {
    /// The smallest such party.
    pub from_guests: u32,
    /// The length.
    pub minutes: u32,
}

/// One unbroken stretch of a day's hours, in minutes after that day's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// When the first sitting starts.
    pub from: u32,
    /// When it closes. More than a day's minutes if that is after midnight.
    pub to: u32,
    /// The last start, whose sitting may run past `to`. Without it, every sitting must end by then.
    pub last_start: Option<u32>,
    /// The index of its rules in [`Hours::shifts`](super::Hours::shifts).
    pub shift: usize,
}

impl Shift {
    /// How long a party of this size keeps its table.
    pub fn minutes_for(&self, guests: u32) -> u32 {
        let applying = self.lengths.iter().filter(|length| length.from_guests <= guests);
        applying.max_by_key(|length| length.from_guests).map_or(self.sitting_minutes, |length| length.minutes)
    }

    /// The times in an opening at which a sitting may start, if it is short enough.
    pub(super) fn starts(&self, opening: Opening) -> impl Iterator<Item = u32> {
        let steps = (opening.from..opening.end()).step_by(self.every_minutes as usize);
        let starts = steps.filter(|_| self.times.is_empty()).chain(self.times.iter().copied());
        starts.filter(move |&start| opening.last_start.is_none_or(|last| start <= last))
    }

    /// The minutes from a start to the next.
    pub(super) fn step_after(&self, start: u32) -> u32 {
        self.times.iter().find(|&&next| next > start).map_or(self.every_minutes, |next| next - start)
    }
}

impl Opening {
    /// A clock time in minutes after the day's midnight. One before the opening is taken for the next day's.
    pub(super) fn minutes_at(self, time: ClockTime) -> u32 {
        time.minutes() + if time.minutes() < self.from { ClockTime::DAY } else { 0 }
    }

    /// The first minute in which no one sits down. The last start may be at closing time itself.
    pub(super) fn end(self) -> u32 {
        self.last_start.map_or(self.to, |last| self.to.max(last + 1))
    }

    /// Within one day's service, no clock time may come round twice.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        (other.from < self.end() && self.from < other.end())
            || other.end().max(self.end()) - other.from.min(self.from) > ClockTime::DAY
    }
}
