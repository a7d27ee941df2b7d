//! The waitlist as the host sees it, and the tables that they could give its parties.

use base::time::Date;

use super::Board;
use crate::host::Placing;
use crate::{Booking, Status};

impl<'a> Board<'a> {
    /// The parties that wait or have an offer, in the order in which they joined.
    pub fn waitlist(&self) -> Vec<&'a Booking> {
        let mut entries: Vec<_> = self.bookings.iter().filter(|booking| booking.status.is_on_waitlist()).collect();
        // Of two that joined in the same second, the one with an offer was ahead.
        entries.sort_by_key(|entry| entry.entry().map(|wait| (wait.joined, wait.offer_ends.is_none())));
        entries
    }

    /// Booked at the table that it is offered, or else as near to its wanted time as the host has a table.
    /// That may be one which guests are not given.
    pub fn booked_from_waitlist(&self, entry: &Booking) -> Option<Placing> {
        let booked = Placing::of(entry).marked(Status::Confirmed);
        if entry.status == Status::Offered {
            return Some(booked);
        }
        let wait = entry.entry()?;
        let sittings = wait.sittings_nearest(entry.sitting, &self.context.venue.restaurant, entry.guests);
        sittings.into_iter().filter(|sitting| sitting.span.start >= self.context.now).find_map(|sitting| {
            let tables = self.best_tables(entry.guests, sitting.span, &wait.within, &[], &[])?;
            let minutes = sitting.span.minutes() as u32;
            Some(Placing { time: sitting.time, minutes, tables, movable: Some(wait.within.clone()), ..booked.clone() })
        })
    }

    /// Seated this minute, if it is the day and a table is free for the whole sitting.
    pub fn seated_from_waitlist(&self, entry: &Booking, today: Date) -> Option<Placing> {
        let hours = &self.context.venue.restaurant.hours;
        let wait = entry.entry().filter(|_| entry.sitting.date == today)?;
        let time = hours.zone.local(self.context.now).1;
        let minutes = hours.minutes_for(today, time, entry.guests);
        let span = hours.sitting_at(today, time)?.lasting(minutes.into()).span;
        let tables = self.best_tables(entry.guests, span, &wait.within, &[&entry.id], &[])?;
        Some(Placing { time, minutes, ..Placing::of(entry).at(tables).marked(Status::Arrived) })
    }
}
