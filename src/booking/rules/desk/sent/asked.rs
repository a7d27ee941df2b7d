//! The booking that a link asks for, before a table is found for it.

use super::standing::last_word;
use crate::booking::rules::desk::Entry;
use crate::booking::rules::part::Rebase;
use crate::booking::rules::{AnyTable, Booking, Context, Field, Intent, Order, Part, Record, Refusal, Request};
use crate::booking::rules::{Seating, Slip, Status};
use crate::restaurant::{Restaurant, TableNumber};

pub(super) struct Asked {
    /// At today's prices. Unless it keeps its seats, its tables only stand for where the guest would like to be.
    pub booking: Booking,
    /// The slip, with whatever the desk has edited and the guest has not.
    pub slip: Slip,
    /// Whether the book holds a table for this party at this time, in the place that it wants.
    pub keeps_seats: bool,
    /// Why some food is not on the order.
    pub left_off: Vec<Refusal>,
    /// The parts in which it would undo an edit at the desk.
    pub overrides: Vec<Part>,
}

impl Asked {
    pub fn of(sent: &Slip, record: Option<&Record>, context: Context<'_>) -> Result<Self, Refusal> {
        let restaurant = &context.venue.restaurant;
        let own = record.map(|record| &record.booking);
        let (slip, overrides) = match record {
            // A cancellation alters nothing else.
            Some(record) if sent.intent != Intent::Book => (Slip::of(&record.booking), Vec::new()),
            Some(record) => rebased(sent, &last_word(record), &Slip::of(&record.booking)),
            None => (sent.clone(), Vec::new()),
        };
        let (order, left_off) = Order::price(&slip.request.items, context.venue, own.map(|own| &own.order));
        let mut entry = Entry { request: Request { items: order.items(), ..slip.request.clone() }, minutes: 0 };
        entry.minutes = minutes(&entry, own, restaurant);
        let sitting = entry.sitting_for(own, &restaurant.hours)?;
        let mut booking = entry.request.booking(&slip.id, context, None, sitting, own)?;
        booking.contact.check_changed(own.map(|own| &own.contact))?;
        booking.avoids = slip.avoids.clone();
        booking.status = if sent.intent == Intent::Book { Status::Confirmed } else { Status::Cancelled };
        booking.cancelled_late = sent.intent == Intent::CancelLate;
        let same_place = own.filter(|own| place(&Slip::of(own)) == place(&slip));
        if same_place.is_none() {
            booking.seat_anywhere(restaurant, &stand_in_tables(&slip, restaurant), slip.any_table.clone());
        }
        let keeps_seats = same_place.is_some_and(|own| own.status.holds_tables() && entry.request.keeps_seats_of(own));
        Ok(Self { booking: booking.with_deposit(own, context), slip, keeps_seats, left_off, overrides })
    }

    /// Where the house looks first, if it has to choose.
    pub fn within(&self, restaurant: &Restaurant) -> AnyTable {
        let of_tables = || AnyTable { area: self.slip.request.area(restaurant).ok().map(|area| area.id.clone()) };
        self.slip.any_table.clone().unwrap_or_else(of_tables)
    }
}

fn place(slip: &Slip) -> (Vec<TableNumber>, Option<AnyTable>) {
    (slip.request.tables.clone(), slip.any_table.clone())
}

/// The guest's device knows nothing of the desk's edits, so only what the guest has altered since `base` is taken.
fn rebased(sent: &Slip, base: &Slip, latest: &Slip) -> (Slip, Vec<Part>) {
    let mut rebase = Rebase { mine: sent, base, latest, clashes: Vec::new() };
    let (date, time) = rebase.take(Part::Seating, |slip| (slip.request.date, slip.request.time));
    let guests = rebase.take(Part::Seating, |slip| slip.request.guests);
    let (tables, any_table) = rebase.take(Part::Seating, place);
    let [name, phone, email, notes] =
        Field::ALL.map(|field| rebase.take(field.into(), |slip| slip.request.contact().get(field).to_owned()));
    let items = rebase.take(Part::Food, |slip| slip.request.items.clone());
    let avoids = rebase.take(Part::Avoids, |slip| slip.avoids.clone());
    let request = Request { date, time, guests, tables, name, phone, email, notes, items, revision: None };
    rebase.clashes.dedup();
    (Slip { request, any_table, avoids, ..sent.clone() }, rebase.clashes)
}

/// A booking keeps the length that it has, unless it moves or outgrows it.
fn minutes(entry: &Entry, own: Option<&Booking>, restaurant: &Restaurant) -> u32 {
    let usual = entry.usual_minutes(&restaurant.hours);
    match own.filter(|own| entry.request.is_for(own)) {
        Some(own) if entry.request.guests <= own.guests => Entry::of(own).minutes,
        Some(own) => Entry::of(own).minutes.max(usual),
        None => usual,
    }
}

/// Every booking names a table, even one that holds none: those picked, or else what would suit in an empty room.
fn stand_in_tables(slip: &Slip, restaurant: &Restaurant) -> Vec<TableNumber> {
    if slip.request.area(restaurant).is_ok() {
        return slip.request.tables.clone();
    }
    let within = slip.any_table.clone().unwrap_or_default();
    let mut areas = within.areas(restaurant).chain(&restaurant.areas);
    let in_area = areas.find(|area| !area.tables.is_empty()).map(|area| {
        let best = Seating::joining(area, slip.request.guests, Vec::new()).best_fit();
        if best.is_empty() { area.tables.iter().take(1).map(|table| table.number).collect() } else { best }
    });
    in_area.unwrap_or_default()
}
