//! What is counted, and what each rate is a share of.

use std::iter::Sum;
use std::ops::Add;

use base::money::Cents;
use base::time::{Instant, Span};
use restaurant::Restaurant;

use crate::board::DayShift;
use crate::{Booking, Source, Status};

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// How many.
    pub part: u64,
    /// Out of how many.
    pub whole: u64,
}

impl Share {
    /// To the nearest thousandth, unless it is a share of nothing.
    pub fn per_mille(self) -> Option<u64> {
        (self.part * 1000 + self.whole / 2).checked_div(self.whole)
    }
}

impl Add for Share {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { part: self.part + other.part, whole: self.whole + other.whole }
    }
}

/// The sums of any number of shifts. Blocks, requests, anyone who only waits and bookings that were never paid for
/// are in none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// The parties that came or are coming, as the desk counts them.
    pub parties: u64,
    /// The guests of those that booked online.
    pub online_covers: u64,
    /// The guests of those that the host wrote down.
    pub phone_covers: u64,
    /// The guests of those that had not booked.
    pub walk_in_covers: u64,
    /// The minutes that guests sat, out of those of every seat from opening to closing.
    pub seat_use: Share,
    /// Out of the bookings that were not cancelled and whose time has come. Walk-ins are no bookings.
    pub no_shows: Share,
    /// Out of all bookings.
    pub cancellations: Share,
    /// Those that came after the cut-off for changes.
    pub late_cancellations: u64,
    /// The parties that ordered ahead.
    pub pre_orders: u64,
    /// What they ordered, with tax.
    pub pre_order_value: Cents,
    /// The pre-orders that this leaves out, because they are in a currency that the restaurant no longer uses.
    pub foreign_pre_orders: u64,
    /// The bookings that are left out because they still need a table.
    pub unseated: u64,
}

impl Tally {
    pub(super) fn of(shift: &DayShift<'_>, restaurant: &Restaurant, now: Instant) -> Self {
        let seats: u64 = restaurant.areas.iter().flat_map(|area| &area.tables).map(|one| u64::from(one.seats)).sum();
        let offered = shift.span.map_or(0, |open| seats * open.minutes().unsigned_abs());
        let parties = shift.day.parties().map(|party| Self::of_party(party, shift.span, restaurant, now));
        let absent = shift.day.bookings.iter().map(Self::of_absence);
        parties.chain(absent).sum::<Self>() + Self { seat_use: Share { part: 0, whole: offered }, ..Self::default() }
    }

    fn of_party(party: &Booking, open: Option<Span>, restaurant: &Restaurant, now: Instant) -> Self {
        let Booking { sitting, order, .. } = party;
        let guests = u64::from(party.guests);
        let covers = |source| if party.source == source { guests } else { 0 };
        let has_booked = party.source != Source::WalkIn;
        let has_food = party.all_lines().next().is_some();
        let is_foreign = !order.pricing.currency.eq_ignore_ascii_case(&restaurant.pricing.currency);
        let stay =
            Span { start: party.arrived.unwrap_or(sitting.span.start), end: party.left.unwrap_or(sitting.span.end) };
        let sat =
            open.map_or(0, |open| Span { start: stay.start.max(open.start), end: stay.end.min(open.end) }.minutes());
        let is_due = sitting.span.start <= now || party.status != Status::Confirmed;
        Self {
            parties: 1,
            online_covers: covers(Source::Online),
            phone_covers: covers(Source::Phone),
            walk_in_covers: covers(Source::WalkIn),
            seat_use: Share { part: guests * sat.max(0).unsigned_abs(), whole: 0 },
            no_shows: Share { part: 0, whole: (has_booked && is_due).into() },
            cancellations: Share { part: 0, whole: has_booked.into() },
            pre_orders: has_food.into(),
            pre_order_value: if is_foreign { Cents(0) } else { party.food_total(&restaurant.pricing) },
            foreign_pre_orders: (has_food && is_foreign).into(),
            ..Self::default()
        }
    }

    /// What a booking adds if it is not among the day's parties.
    fn of_absence(booking: &Booking) -> Self {
        const ONE: Share = Share { part: 1, whole: 1 };
        let none = Self::default();
        match (booking.source, booking.status) {
            (Source::Block | Source::WalkIn, _) => none,
            (_, Status::NoShow) => Self { no_shows: ONE, cancellations: Share { part: 0, whole: 1 }, ..none },
            (_, Status::Cancelled) if booking.pay_by.is_none() => {
                Self { cancellations: ONE, late_cancellations: booking.cancelled_late.into(), ..none }
            }
            (_, Status::Clash) => Self { unseated: 1, ..none },
            _ => none,
        }
    }

    /// The guests of all its parties.
    pub fn covers(self) -> u64 {
        self.online_covers + self.phone_covers + self.walk_in_covers
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            parties: self.parties + other.parties,
            online_covers: self.online_covers + other.online_covers,
            phone_covers: self.phone_covers + other.phone_covers,
            walk_in_covers: self.walk_in_covers + other.walk_in_covers,
            seat_use: self.seat_use + other.seat_use,
            no_shows: self.no_shows + other.no_shows,
            cancellations: self.cancellations + other.cancellations,
            late_cancellations: self.late_cancellations + other.late_cancellations,
            pre_orders: self.pre_orders + other.pre_orders,
            pre_order_value: [self.pre_order_value, other.pre_order_value].into_iter().sum(),
            foreign_pre_orders: self.foreign_pre_orders + other.foreign_pre_orders,
            unseated: self.unseated + other.unseated,
        }
    }
}

impl Sum for Tally {
    fn sum<Tallies: Iterator<Item = Self>>(tallies: Tallies) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}
