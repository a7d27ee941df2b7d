//! Bookings that the owner's edits have left without what they were promised.

use base::time::{ClockTime, Instant};
use restaurant::{Hours, Restaurant, Sitting, TableNumber};

use crate::{Booking, Refusal, Source, Status};

/// Why a booking that still stands does not fit the restaurant as it now is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stranded {
    /// Its table has been removed.
    NoTable(TableNumber),
    /// Its tables have been made smaller.
    TooFewSeats {
        /// The seats at its tables.
        seats: u32,
        /// The party's size.
        guests: u32,
    },
    /// The table that it shares has too few seats for its parties, or is no longer shared. Only a [`Board`](crate::board::Board),
    /// which has the other parties, can tell.
    LessToShare,
    /// The tables that it has inside, in case of bad weather, are gone, too small, or kept for an event.
    NoPlaceInside,
    /// There is no service on its day.
    DayClosed,
    /// It starts while the restaurant is shut.
    OutOfHours,
    /// It ends after the restaurant has closed, at this time.
    PastClosing(ClockTime),
    /// An event now has its area for some of its time.
    KeptForEvent,
    /// Its event has been removed, or is now at another time or in another area.
    EventMoved,
}

impl Stranded {
    /// What is wrong with a party's booking that is not yet over, if anything. The host may book out of hours on purpose.
    pub fn of(booking: &Booking, restaurant: &Restaurant, now: Instant) -> Option<Self> {
        let is_worse = || {
            let was = booking.shut_minutes.or((booking.source == Source::Online).then_some(0));
            was.is_some_and(|was| Self::shut_minutes(booking, &restaurant.hours) > was)
        };
        Self::all(booking, restaurant, now).into_iter().find(|fault| !fault.is_of_its_time() || is_worse())
    }

    fn is_of_its_time(self) -> bool {
        matches!(self, Self::OutOfHours | Self::PastClosing(_))
    }

    /// How much of a sitting is outside the hours, to five minutes. It is nought only if the hours allow the sitting.
    fn shut_minutes(booking: &Booking, hours: &Hours) -> u32 {
        const STEP: u32 = 5;
        let Sitting { date, time, span } = booking.sitting.aligned(&hours.zone);
        let is_shut = |&after: &u32| {
            let closes = hours.closing_time(date, ClockTime::from_minutes(time.minutes() + after));
            closes.is_none_or(|closes| closes <= span.start.plus_minutes(after.into()))
        };
        let shut = || (0..span.minutes() as u32).step_by(STEP as usize).filter(is_shut).count().max(1) as u32 * STEP;
        Self::in_the_hours(booking, hours).map_or(0, |_| shut())
    }

    /// What one restaurant would leave wrong with a booking, that another does not, whatever else is wrong with it.
    pub fn between(booking: &Booking, before: &Restaurant, after: &Restaurant, now: Instant) -> Vec<Self> {
        // A party that is eating now is judged as it was before it came.
        let span = booking.sitting.span;
        let now = if now < span.end { now.min(span.start.plus_minutes(-1)) } else { now };
        let earlier = Self::all(booking, before, now);
        let is_no_worse = |fault: &Self, was: &Self| match (fault, was) {
            (Self::TooFewSeats { seats, .. }, Self::TooFewSeats { seats: had, .. }) => seats >= had,
            (_, Self::DayClosed | Self::OutOfHours | Self::PastClosing(_)) if fault.is_of_its_time() => {
                Self::shut_minutes(booking, &after.hours) <= Self::shut_minutes(booking, &before.hours)
            }
            _ => fault == was,
        };
        let mut faults = Self::all(booking, after, now);
        faults.retain(|fault| !earlier.iter().any(|was| is_no_worse(fault, was)));
        if !faults.iter().any(|fault| fault.is_of_its_time()) {
            faults.extend(Self::cut_short(booking, &before.hours, &after.hours, now));
        }

        faults
    }

    /// An earlier closing that falls within a sitting, even one that the hours allow to run over.
    fn cut_short(booking: &Booking, before: &Hours, after: &Hours, now: Instant) -> Option<Self> {
        let Sitting { date, time, span } = booking.sitting.aligned(&after.zone);
        let is_expected = booking.status.holds_tables() || matches!(booking.status, Status::Requested | Status::Clash);
        let is_party = booking.source != Source::Block && booking.event.is_none();
        let closes = after.closing_time(date, time).filter(|_| is_expected && is_party && now < span.start)?;
        let closes_at = after.zone.local(closes);
        (closes < span.end && closes_at < before.zone.local(before.closing_time(date, time)?))
            .then_some(Self::PastClosing(closes_at.1))
    }

    fn all(booking: &Booking, restaurant: &Restaurant, now: Instant) -> Vec<Self> {
        let status = booking.status;
        let has_tables = status.holds_tables() || matches!(status, Status::Requested | Status::Waiting);
        let stands = has_tables || matches!(status, Status::Clash | Status::Waitlisted);
        let is_over = booking.sitting.span.end <= now && !booking.is_here_or_coming(now);
        if !stands || is_over || booking.source == Source::Block {
            return Vec::new();
        }
        let is_ahead = now < booking.sitting.span.start;
        let floor = if has_tables { Self::on_the_floor(booking, restaurant) } else { Vec::new() };
        let in_time =
            Self::among_events(booking, restaurant).filter(|_| has_tables).or_else(|| match booking.entry() {
                Some(wait) if status == Status::Waitlisted && booking.event.is_some() => wait
                    .sittings(restaurant, booking.sitting.date, booking.guests)
                    .is_empty()
                    .then_some(Self::EventMoved),
                Some(wait)
                    if status == Status::Waitlisted && !restaurant.hours.openings(booking.sitting.date).is_empty() =>
                {
                    wait.sittings(restaurant, booking.sitting.date, booking.guests)
                        .is_empty()
                        .then_some(Self::OutOfHours)
                }
                _ => Self::in_the_hours(booking, &restaurant.hours),
            });
        floor
            .into_iter()
            .chain(in_time.filter(|_| is_ahead))
            .chain(booking.has_lost_its_place_inside(restaurant).then_some(Self::NoPlaceInside))
            .collect()
    }

    /// The host may have moved a party a little within its event, so a start that is near the event's will do.
    fn among_events(booking: &Booking, restaurant: &Restaurant) -> Option<Self> {
        const LEEWAY_MINUTES: u64 = 30;
        let Sitting { span, .. } = booking.sitting.aligned(&restaurant.hours.zone);
        let Some(id) = &booking.event else {
            return restaurant.event_during(&booking.area, span).map(|_| Self::KeptForEvent);
        };
        let is_as_booked = restaurant.event(id).is_some_and(|event| {
            event.area == booking.area && event.sitting.span.start.0.abs_diff(span.start.0) < LEEWAY_MINUTES * 60
        });
        (!is_as_booked).then_some(Self::EventMoved)
    }

    fn on_the_floor(Booking { tables, guests, extra_chairs, .. }: &Booking, restaurant: &Restaurant) -> Vec<Self> {
        let gone = tables.iter().filter(|&&number| restaurant.table(number).is_none());
        let mut faults: Vec<_> = gone.copied().map(Self::NoTable).collect();
        let seats = restaurant.seats_at(tables);
        if faults.is_empty() && !tables.is_empty() && seats + extra_chairs.unwrap_or(0) < *guests {
            faults.push(Self::TooFewSeats { seats, guests: *guests });
        }
        faults
    }

    fn in_the_hours(booking: &Booking, hours: &Hours) -> Option<Self> {
        let sitting = Some(booking.sitting).filter(|_| booking.event.is_none())?;
        if hours.openings(sitting.date).is_empty() {
            return Some(Self::DayClosed);
        }

        let Some(closes) = hours.closing_time(sitting.date, sitting.time) else { return Some(Self::OutOfHours) };
        let may_run_over = || hours.may_run_past_closing(sitting.date, sitting.time);
        (sitting.aligned(&hours.zone).span.end > closes && !may_run_over())
            .then(|| Self::PastClosing(hours.zone.local(closes).1))
    }
}

/// Whether a party still counts on a table that is now another's, or is no longer on the floor plan.
pub fn has_lost_its_table(booking: &Booking, restaurant: &Restaurant, now: Instant) -> bool {
    booking.status == Status::Clash || matches!(Stranded::of(booking, restaurant, now), Some(Stranded::NoTable(_)))
}

/// Refuses tables that are no longer on the floor plan, or no longer seat the party.
pub(crate) fn check_tables(booking: &Booking, restaurant: &Restaurant) -> Result<(), Refusal> {
    match Stranded::on_the_floor(booking, restaurant).first() {
        Some(&Stranded::NoTable(table)) => Err(Refusal::UnknownTable(table)),
        Some(&Stranded::TooFewSeats { seats, guests }) => Err(Refusal::TooFewSeats { seats, guests }),
        _ => Ok(()),
    }
}

/// The next revision of `before`, with a note of how much of a sitting that is new to it lies outside the hours.
pub fn noting_hours(mut booking: Booking, before: Option<&Booking>, hours: &Hours) -> Booking {
    if before.is_none_or(|before| before.sitting != booking.sitting)
        && matches!(booking.source, Source::Online | Source::Phone)
    {
        let shut = Stranded::shut_minutes(&booking, hours);
        booking.shut_minutes = Some(shut).filter(|&shut| shut > 0 || booking.source != Source::Online);
    }
    booking
}
