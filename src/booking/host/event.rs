//! Cancelling an event.

use restaurant::{SpecialEvent, TableNumber};
use serde::{Deserialize, Serialize};

use crate::deposit::refunded_in_full;
use crate::write::invocation::Invocation;
use crate::{Action, Booking, BookingId, Change, DayBook, Refusal, Request, Source, Status};

/// Cancels and refunds every booking of an event, and takes it off sale. It is addressed to a new id, which the block
/// that marks the event as cancelled gets. Lifting that block puts the event on sale again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct CancelEvent {
    /// The event's id.
    pub event: String,
    /// Its bookings. It is refused if another holds a place.
    pub bookings: Vec<BookingId>,
}

impl CancelEvent {
    pub(super) fn change(
        &self,
        id: &BookingId,
        book: &DayBook,
        invocation: &Invocation<'_>,
    ) -> Result<Change, Refusal> {
        let restaurant = &invocation.context.venue.restaurant;
        let event = restaurant.event(&self.event).ok_or_else(|| Refusal::UnknownEvent(self.event.clone()))?;
        let is_at_it = |own: &Option<String>| own.as_ref() == Some(&event.id);
        if let Some(own) = book.booking(id) {
            let is_repeat = own.source == Source::Block && is_at_it(&own.event);
            return if is_repeat { Ok(Change::default()) } else { Err(Refusal::KeyReused) };
        }
        let mut places = book.allocations.iter().filter(|allocation| is_at_it(&allocation.occupancy.event));
        if places.any(|place| !self.bookings.contains(&place.id)) {
            return Err(Refusal::ChangedMeanwhile);
        }
        let mut change = Change::default();
        for record in book.records.iter().filter(|record| is_at_it(&record.booking.event)) {
            let status = record.booking.status;
            let stands =
                status.holds_tables() || status.is_on_waitlist() || matches!(status, Status::Requested | Status::Clash);
            if stands && change.booking(&record.booking.id).is_none() {
                let cancelled = refunded_in_full(record.booking.marked(Status::Cancelled), invocation);
                change.writes.extend(invocation.update(Action::Cancelled, record, cancelled));
            }
        }
        let marker = marker(id, event, &free_tables(event, book, &change, invocation), invocation)?;
        change.writes.push(invocation.insert(marker, String::new()));
        Ok(change)
    }
}

/// The tables of its area that no other party has then.
fn free_tables(event: &SpecialEvent, book: &DayBook, change: &Change, invocation: &Invocation<'_>) -> Vec<TableNumber> {
    let staying = book.allocations.iter().filter(|allocation| change.booking(&allocation.id).is_none());
    let occupancies: Vec<_> = staying.map(|allocation| allocation.occupancy.clone()).collect();
    let situation = invocation.context.situation(&occupancies, None);
    let held = situation.held_during(event.sitting.span);
    let tables = situation.restaurant.area(&event.area).into_iter().flat_map(|area| &area.tables);
    tables.map(|table| table.number).filter(|number| !held.contains(number)).collect()
}

fn marker(
    id: &BookingId,
    event: &SpecialEvent,
    tables: &[TableNumber],
    invocation: &Invocation<'_>,
) -> Result<Booking, Refusal> {
    let restaurant = &invocation.context.venue.restaurant;
    if tables.is_empty() {
        let first = restaurant.area(&event.area).and_then(|area| area.tables.first());
        return Err(first.map_or(Refusal::NoTable, |table| Refusal::Booked(table.number)));
    }
    let request = Request { name: event.name.clone(), ..Request::new(event.sitting.date, event.sitting.time, 0) };
    let mut block =
        Booking { source: Source::Block, ..request.booking(id, invocation.context, None, event.sitting, None)? };
    block.spread_over(restaurant, tables);
    Ok(Booking { event: Some(event.id.clone()), event_name: event.name.clone(), ..block })
}
