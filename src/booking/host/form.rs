//! A booking as the host writes it down.

use std::collections::BTreeSet;

use base::time::{ClockTime, Instant};
use restaurant::{Allergen, Hours, Restaurant, Sitting, SpecialEvent, Venue};

use crate::{AnyTable, Booking, Line, Order, Part, Rebase, Record, Refusal, Request};

/// A party may be written down this long after it sat down, with no question.
const GRACE_MINUTES: i64 = 60;

/// All that the host says of a booking: a request, and what only the host may decide.
#[derive(Clone, Debug, PartialEq)]
pub struct HostForm {
    /// Who, when, where and what.
    pub request: Request,
    /// How long the tables are held: from 15 to 1440.
    pub minutes: u32,
    /// What the guest may not see. Without it, a booking keeps the notes that it has.
    pub staff_notes: Option<String>,
    /// Whether up to two chairs may be added at each table.
    pub adds_chairs: bool,
    /// Whether a new walk-in joins the queue, and is not seated. An entry of the waitlist then waits for this start, and is
    /// not booked.
    pub waits: bool,
}

impl HostForm {
    /// The form that says no more than a request and its length.
    pub fn new(request: Request, minutes: u32) -> Self {
        Self { request, minutes, staff_notes: None, adds_chairs: false, waits: false }
    }

    /// The form that would leave a booking as it is.
    pub fn of(booking: &Booking) -> Self {
        Self::new(Request::of(booking), booking.sitting.span.minutes() as u32)
    }

    /// The same, with the allergens and the staff's notes filled in for the host to edit.
    pub fn of_record(Record { booking, staff_notes, .. }: &Record) -> Self {
        let request = Request::in_full(booking);
        Self { request, staff_notes: Some(staff_notes.clone()), ..Self::of(booking) }
    }

    /// The form that takes a booking to where and when its event now is, at tables that the house finds. An entry of the
    /// waitlist waits there.
    pub fn following(booking: &Booking, event: &SpecialEvent) -> Self {
        let Sitting { date, time, span } = event.sitting;
        let any_table = Some(AnyTable::within(Some(&event.area)));
        let request = Request { date, time, tables: Vec::new(), any_table, ..Request::of(booking) };
        Self { waits: booking.status.is_on_waitlist(), ..Self::new(request, span.minutes() as u32) }
    }

    /// When it would be. A booking that it does not move keeps its start, whatever the hours are now.
    pub fn sitting_for(&self, changing: Option<&Booking>, hours: &Hours) -> Result<Sitting, Refusal> {
        let Request { date, time, .. } = self.request;
        let own = changing.filter(|own| self.request.is_for(own)).map(|own| own.sitting);
        let sitting = own.or_else(|| hours.sitting_at(date, time)).ok_or(Refusal::NotASitting { date, time })?;
        if !(15..=ClockTime::DAY).contains(&self.minutes) {
            return Err(Refusal::BadLength);
        }
        Ok(sitting.lasting(self.minutes.into()))
    }

    /// The length that the house gives this party at this time.
    pub fn usual_minutes(&self, hours: &Hours) -> u32 {
        hours.minutes_for(self.request.date, self.request.time, self.request.guests)
    }

    /// The event that it asks for a place at, by its area and its start.
    pub fn event<'a>(&self, restaurant: &'a Restaurant) -> Option<&'a SpecialEvent> {
        restaurant.event_at(&self.request.wanted_area(restaurant)?.id, self.request.date, self.request.time)
    }

    /// The sitting, if saving would put a booking in the past. That is seldom meant.
    pub fn sitting_in_the_past(&self, changing: Option<&Booking>, hours: &Hours, now: Instant) -> Option<Sitting> {
        let is_moved = changing.is_none_or(|own| !self.request.is_for(own));
        self.sitting_for(None, hours)
            .ok()
            .filter(|sitting| is_moved && sitting.span.start.plus_minutes(GRACE_MINUTES) < now)
    }

    /// Whether it says nothing by which its party could be known or reached.
    pub fn is_nameless(&self) -> bool {
        let Request { name, phone, email, .. } = &self.request;
        [name, phone, email].iter().all(|detail| detail.trim().is_empty())
    }

    /// Each dish on it that contains what the party avoids, here or in its `standing` allergies, with just those allergens.
    pub fn dishes_to_avoid(&self, changing: Option<&Booking>, standing: &[Allergen], venue: &Venue) -> Vec<Line> {
        let avoids = [self.request.avoids.as_deref().unwrap_or_default(), standing].concat();
        let (Order { mut lines, .. }, _) = Order::price(&self.request.items, venue, changing.map(|own| &own.order));
        lines.iter_mut().for_each(|line| line.allergens.retain(|allergen| avoids.contains(allergen)));
        lines.retain(|line| !line.allergens.is_empty());
        lines
    }

    /// This edit of `base`, made to `latest` instead, and the parts that both have changed in different ways.
    /// In those, this edit's version stands.
    pub fn rebased(&self, base: &Self, latest: &Self) -> (Self, Vec<Part>) {
        // The book puts tables in order, which is no one's edit.
        let mut rebase = Rebase { mine: self, base, latest, clashes: Vec::new() };
        let (date, time, guests, tables, minutes) = rebase.take(Part::Seating, |Self { request, minutes, .. }| {
            (request.date, request.time, request.guests, BTreeSet::from_iter(request.tables.clone()), *minutes)
        });
        let tables = tables.into_iter().collect();
        let request = Request { date, time, guests, tables, ..Request::rebased(&mut rebase, |form| &form.request) };
        let typed_notes = |form: &Self| form.staff_notes.as_deref().unwrap_or_default().trim().to_owned();
        let staff_notes = self.staff_notes.is_some().then(|| rebase.take(Part::StaffNotes, typed_notes));
        (Self { request, minutes, staff_notes, ..*self }, rebase.clashes)
    }

    /// Whether a booking is just what it says.
    pub(crate) fn describes(&self, booking: &Booking) -> bool {
        self.request.describes(booking) && i64::from(self.minutes) == booking.sitting.span.minutes()
    }

    /// The staff's notes that it leaves on a record, or on a new booking.
    pub(super) fn notes_on<'a>(&'a self, record: Option<&'a Record>) -> &'a str {
        self.staff_notes.as_deref().or(record.map(|record| &*record.staff_notes)).unwrap_or_default().trim()
    }
}
