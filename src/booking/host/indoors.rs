//! Bringing parties in from the weather.

use restaurant::{Area, Restaurant, TableNumber};

use crate::availability::making_room::Room;
use crate::model::any_table::AnyTable;
use crate::write::invocation::Invocation;
use crate::write::timing;
use crate::{Action, BookingId, Change, DayBook, Record, Refusal, Seating, Seeker, Write};

/// To the free tables of the room that seats the party at the fewest, and then with the fewest spare seats.
/// Otherwise the engine looks, which keeps to a room's listed joins and may move parties or use taken tables.
pub(super) fn one(record: &Record, book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let Record { booking, .. } = record;
    let restaurant = &invocation.context.venue.restaurant;
    let occupancies = book.occupancies_beside(&booking.id);
    let span = timing::needs_if_moved(booking, invocation.context.now);
    let held = invocation.context.situation(&occupancies, None).held_during(span);
    let free = rooms(restaurant).filter(|room| restaurant.event_during(&room.id, span).is_none());
    let fits = free.map(|room| (room, Seating::joining(room, booking.guests, held.clone()).best_fit()));
    let best = fits
        .filter(|(room, tables)| tables.len() == 1 || (tables.len() > 1 && room.joins.is_empty()))
        .min_by_key(|(room, tables)| (tables.len(), room.seats_at(tables)));
    match best {
        Some((_, tables)) if !is_inside(record, restaurant) => Ok(seat_inside(record, &tables, invocation).into()),
        _ => all(book, invocation).map_err(|_| Refusal::NoRoomIndoors(booking.guests)),
    }
}

/// Every one of the command's parties that is outside, at once.
pub(super) fn all(book: &DayBook, invocation: &Invocation<'_>) -> Result<Change, Refusal> {
    let restaurant = &invocation.context.venue.restaurant;
    let mut outside: Vec<_> = book
        .records
        .iter()
        .filter(|record| record.booking.status.holds_tables() && !is_inside(record, restaurant))
        .collect();
    outside.sort_by_key(|record| &record.booking.id);
    outside.dedup_by_key(|record| &record.booking.id);
    let is_coming_in = |id: &BookingId| outside.iter().any(|record| record.booking.id == *id);
    let room = [false, true].into_iter().find_map(|takes_anything| {
        let seeker = |Record { booking, .. }: &&Record| Seeker {
            takes_anything,
            ..Seeker::anywhere(
                rooms(restaurant).collect(),
                timing::needs_if_moved(booking, invocation.context.now),
                booking.guests,
            )
        };
        book.make_room(&outside.iter().map(seeker).collect::<Vec<_>>(), is_coming_in, invocation)
    });
    let Room { seats, moves } = room.ok_or(Refusal::NoRoomForAll)?;
    Ok(outside
        .iter()
        .zip(&seats)
        .filter_map(|(record, tables)| seat_inside(record, tables, invocation))
        .chain(moves)
        .collect())
}

fn rooms(restaurant: &Restaurant) -> impl Iterator<Item = &Area> {
    const ANY_ROOM: &AnyTable = &AnyTable { area: None };
    ANY_ROOM.areas(restaurant)
}

fn is_inside(record: &Record, restaurant: &Restaurant) -> bool {
    restaurant.area(&record.booking.area).is_some_and(|area| !area.outside)
}

/// A party that left its table to the house now does so inside.
fn seat_inside(record: &Record, tables: &[TableNumber], invocation: &Invocation<'_>) -> Option<Write> {
    let mut booking = record.booking.clone();
    let within = booking.movable.as_ref().map(|_| AnyTable::default());
    booking.seat_anywhere(&invocation.context.venue.restaurant, tables, within);
    invocation.update(Action::Changed, record, booking)
}
