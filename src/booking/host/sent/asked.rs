//! The booking that a link asks for, before a table is found for it.

use restaurant::{Restaurant, TableNumber};

use super::standing::last_word;
use crate::host::HostForm;
use crate::model::any_table::AnyTable;
use crate::write::context::Context;
use crate::{
    Actor, Booking, Intent, Order, Part, Rebase, Record, Refusal, Request, Seating, SentLink, Status, deposit,
};

pub(super) struct Asked {
    /// At today's prices. Unless it keeps its seats, its tables only stand for where the guest would like to be.
    pub booking: Booking,
    /// The link, with whatever the desk has edited and the guest has not.
    pub link: SentLink,
    /// Whether the book holds a table for this party at this time, in the place that it wants.
    pub keeps_seats: bool,
    /// Why some food is not on the order.
    pub left_off: Vec<Refusal>,
    /// The parts in which it would undo an edit at the desk.
    pub overrides: Vec<Part>,
}

impl Asked {
    pub fn of(sent: &SentLink, record: Option<&Record>, context: Context<'_>) -> Result<Self, Refusal> {
        let restaurant = &context.venue.restaurant;
        let own = record.map(|record| &record.booking);
        let (link, overrides) = match record {
            // A cancellation alters nothing else.
            Some(record) if sent.intent != Intent::Book => (SentLink::of(&record.booking), Vec::new()),
            Some(record) => rebased(sent, &last_word(record), &SentLink::of(&record.booking)),
            None => (sent.clone(), Vec::new()),
        };
        let (order, left_off) = Order::price(&link.request.items, context.venue, own.map(|own| &own.order));
        let answers = link.request.answers.as_ref().map(|answers| answers.fitting(restaurant, own));
        let mut form = HostForm::new(Request { items: order.items(), answers, ..link.request.clone() }, 0);
        form.minutes = minutes(&form, own, restaurant);
        let sitting = form.sitting_for(own, &restaurant.hours)?;
        let mut booking = form.request.booking(&link.id, context, None, sitting, own)?;
        booking.contact.check_changed(own.map(|own| &own.contact))?;
        booking.avoids = link.request.avoids.clone().unwrap_or_default();
        booking.status = if sent.intent == Intent::Book { Status::Confirmed } else { Status::Cancelled };
        booking.cancelled_late = sent.intent == Intent::CancelLate;
        let same_place = own.filter(|own| place(&SentLink::of(own)) == place(&link));
        if same_place.is_none() {
            booking.seat_anywhere(restaurant, &stand_in_tables(&link, restaurant), link.request.any_table.clone());
        }
        let keeps_seats = same_place.is_some_and(|own| own.status.holds_tables() && form.request.keeps_seats_of(own));
        if !keeps_seats {
            booking.note_event(restaurant);
        }
        Ok(Self {
            booking: deposit::with_deposit(booking, own, &Actor::host(), context),
            link,
            keeps_seats,
            left_off,
            overrides,
        })
    }

    /// Where the house looks first, if it has to choose.
    pub fn within(&self, restaurant: &Restaurant) -> AnyTable {
        let of_tables = || AnyTable { area: self.link.request.area(restaurant).ok().map(|area| area.id.clone()) };
        self.link.request.any_table.clone().unwrap_or_else(of_tables)
    }
}

fn place(link: &SentLink) -> (Vec<TableNumber>, Option<AnyTable>) {
    (link.request.tables.clone(), link.request.any_table.clone())
}

/// The guest's device knows nothing of the desk's edits, so only what the guest has altered since `base` is taken.
fn rebased(sent: &SentLink, base: &SentLink, latest: &SentLink) -> (SentLink, Vec<Part>) {
    let mut rebase = Rebase { mine: sent, base, latest, clashes: Vec::new() };
    let (date, time) = rebase.take(Part::Seating, |link| (link.request.date, link.request.time));
    let guests = rebase.take(Part::Seating, |link| link.request.guests);
    let (tables, any_table) = rebase.take(Part::Seating, place);
    let request =
        Request { date, time, guests, tables, any_table, ..Request::rebased(&mut rebase, |link| &link.request) };
    rebase.clashes.dedup();
    (SentLink { request, ..sent.clone() }, rebase.clashes)
}

/// A booking keeps the length that it has, unless it moves or outgrows it.
fn minutes(form: &HostForm, own: Option<&Booking>, restaurant: &Restaurant) -> u32 {
    let of_event = form.event(restaurant).map(|event| event.sitting.span.minutes() as u32);
    let usual = of_event.unwrap_or_else(|| form.usual_minutes(&restaurant.hours));
    match own.filter(|own| form.request.is_for(own)) {
        Some(own) if form.request.guests <= own.guests => HostForm::of(own).minutes,
        Some(own) => HostForm::of(own).minutes.max(usual),
        None => usual,
    }
}

/// Every booking names a table, even one that holds none: those picked, or else what would suit in an empty room.
fn stand_in_tables(link: &SentLink, restaurant: &Restaurant) -> Vec<TableNumber> {
    if link.request.area(restaurant).is_ok() {
        return link.request.tables.clone();
    }
    let within = link.request.any_table.clone().unwrap_or_default();
    let mut areas = within.areas(restaurant).chain(&restaurant.areas);
    let in_area = areas.find(|area| !area.tables.is_empty()).map(|area| {
        let best = Seating::joining(area, link.request.guests, Vec::new()).best_fit();
        if best.is_empty() { area.tables.iter().take(1).map(|table| table.number).collect() } else { best }
    });
    in_area.unwrap_or_default()
}
