//! What the host means by a drag or a press, as a placing to look over.

use base::time::{ClockTime, Span};
use restaurant::TableNumber;

use super::{Board, Quote};
use crate::host::Placing;
use crate::{Booking, Source, Status};

const SHORTEST_MINUTES: i64 = 15;

impl Board<'_> {
    /// To a table, or to the smallest listed join around it if the table alone is too small.
    pub fn moved_to(&self, booking: &Booking, number: TableNumber) -> Placing {
        if booking.tables.contains(&number) || (booking.source == Source::Block && booking.tables.len() > 1) {
            return Placing::of(booking);
        }
        let too_small = self.context.venue.restaurant.table(number).filter(|(_, table)| table.seats < booking.guests);
        let joins = too_small.into_iter().flat_map(|(area, _)| &area.joins);
        let join = joins
            .filter(|join| join.tables.contains(&number) && join.seats >= booking.guests)
            .min_by_key(|join| join.seats);
        Placing::of(booking).at(join.map_or(vec![number], |join| join.tables.clone()))
    }

    /// Longer or shorter. More time for a party that overstays counts from now.
    pub fn lengthened(&self, booking: &Booking, minutes: i64) -> Placing {
        let Span { start, end } = booking.sitting.span;
        let counts_from_now = booking.status == Status::Arrived && minutes > 0;
        let so_far = Span { start, end: if counts_from_now { end.max(self.context.now) } else { end } };
        let minutes = (so_far.minutes() + minutes).clamp(SHORTEST_MINUTES, ClockTime::DAY.into());
        Placing { minutes: minutes as u32, ..Placing::of(booking) }
    }

    /// Later or earlier, for as long.
    pub fn delayed(&self, booking: &Booking, minutes: i64) -> Placing {
        Placing {
            time: self.context.zone().local(booking.sitting.span.start.plus_minutes(minutes)).1,
            ..Placing::of(booking)
        }
    }

    /// Seated this minute, at the tables that it can expect.
    pub fn seated_from_queue(&self, booking: &Booking, quote: Option<&Quote>) -> Placing {
        let tables = quote.map_or(&booking.tables, |quote| &quote.tables).clone();
        Placing {
            time: self.context.zone().local(self.context.now).1,
            ..Placing::of(booking).at(tables).marked(Status::Arrived)
        }
    }
}
