//! Tables for imported parties. Those that name theirs come first, and no booking of the book is moved.

use std::collections::BTreeMap;

use base::t;
use base::time::Date;
use booking::{Booking, Context, Floor, Occupancy, Seeker, Status};
use restaurant::{Restaurant, Sitting, SpecialEvent, TableNumber, Venue};
use seating::Engine;
use weather::Weather;

use super::RowOutcome;
use super::party::Party;

/// Who has a table.
#[derive(Clone)]
enum Holder {
    /// One of the day's parties, by its index.
    Party(usize),
    /// A booking of the book, or a row of another day, in words.
    Other(String),
}

/// One day, as it fills.
struct Service<'a> {
    context: Context<'a>,
    parties: &'a mut [Party],
    occupancies: Vec<Occupancy>,
    /// One for each hold.
    holders: Vec<Holder>,
}

/// Leaves every party with tables, and marks those that cannot have them.
pub fn all(parties: &mut [Party], book: &[Booking], venue: &Venue) {
    let mut held = BTreeMap::<Date, Vec<(Occupancy, Holder)>>::new();
    let fixed = |booking: &Booking, who: String| {
        booking.occupancies().map(move |own| (Occupancy { movable: None, ..own }, Holder::Other(who.clone())))
    };
    for own in book {
        held.entry(own.sitting.date)
            .or_default()
            .extend(fixed(own, t!("{reference} in the book", reference = &own.reference.0)));
    }
    parties.iter_mut().for_each(|party| last_as_its_event(&mut party.booking, &venue.restaurant));
    parties.sort_by_key(|party| party.booking.sitting.date);
    for parties in parties.chunk_by_mut(|one, other| one.booking.sitting.date == other.booking.sitting.date) {
        let Some(first) = parties.iter().map(|party| party.booking.sitting).min_by_key(|own| own.span.start) else {
            continue;
        };
        let near = held.range(first.date.plus_days(-1)..=first.date.plus_days(1));
        let (occupancies, holders) = near.flat_map(|(_, held)| held).cloned().unzip();
        // Seen from before its first sitting, a day is laid out the same whenever it is imported.
        let context = Context { venue, now: first.span.start.plus_minutes(-1), weather: Weather::UNKNOWN };
        Service { context, parties, occupancies, holders }.fill();
        let seated = parties.iter().flat_map(|party| fixed(&party.booking, party.row.to_string()));
        held.entry(first.date).or_default().extend(seated);
    }
    parties.iter_mut().for_each(|party| party.booking.note_event(&venue.restaurant));
    parties.sort_by_key(|party| party.row.number);
    venue.restaurant.events.iter().for_each(|event| remark_past_seats(event, parties, book));
}

/// A party that starts with an event in its area stays as long as that does, unless its row gave another length.
fn last_as_its_event(booking: &mut Booking, restaurant: &Restaurant) {
    let Sitting { date, time, span } = booking.sitting;
    let area = booking.movable.as_ref().and_then(|within| within.area.as_ref()).unwrap_or(&booking.area);
    let is_usual = span.minutes() == i64::from(restaurant.hours.minutes_for(date, time, booking.guests));
    if let Some(event) = restaurant.event_at(area, date, time).filter(|_| is_usual) {
        booking.sitting = event.sitting;
    }
}

/// The host may seat more than an event has for sale, but should know of it.
fn remark_past_seats(event: &SpecialEvent, parties: &mut [Party], book: &[Booking]) {
    let has_places = |own: &Booking| own.event.as_ref() == Some(&event.id) && own.status.holds_tables();
    let mut guests: u32 = book.iter().filter(|own| has_places(own)).map(|own| own.guests).sum();
    for party in parties.iter_mut().filter(|party| has_places(&party.booking)) {
        guests += party.booking.guests;
        if guests > event.seats {
            let SpecialEvent { name: event, seats, .. } = event;
            party.remark(
                RowOutcome::Noted,
                t!("this makes {guests} guests at {event}, whose limit is {seats}", guests, event, seats),
            );
        }
    }
}

impl Service<'_> {
    fn fill(mut self) {
        let (unseated, seated): (Vec<_>, Vec<_>) =
            (0..self.parties.len()).partition(|&index| self.parties[index].booking.tables.is_empty());
        seated.into_iter().for_each(|index| self.allocation(index));
        let mut refused = Vec::new();
        for &index in &unseated {
            let Booking { status, sitting, guests, movable, .. } = self.parties[index].booking.clone();
            let wish = (sitting, guests, movable);
            // The floor only gets fuller, so a party like one that did not fit is not searched for.
            if status.holds_tables() && (refused.contains(&wish) || self.find_room(index).is_none()) {
                self.flag(
                    index,
                    t!(
                        "no table for {guests} is free at {time} on {date}",
                        guests,
                        time = sitting.time,
                        date = sitting.date.full()
                    ),
                );
                refused.push(wish);
            }
        }
        self.name_other_tables();
    }

    /// Gives a party the tables that it has, unless they are held.
    fn allocation(&mut self, index: usize) {
        let booking = &self.parties[index].booking;
        if booking.status == Status::Clash {
            return self.flag(index, t!(context = "why a row needs a table", "the spreadsheet says so").into());
        }
        let Some(occupancy) = booking.occupancy() else { return };
        let mut others = self.occupancies.iter().zip(&self.holders);
        let in_the_way = occupancy.obstacle(&self.occupancies, None).and_then(|table| {
            others
                .find(|(other, _)| other.tables.contains(&table) && other.span.overlaps(occupancy.span))
                .map(|(_, holder)| (table, holder))
        });
        let Some((table, holder)) = in_the_way else {
            self.occupancies.push(occupancy);
            self.holders.push(Holder::Party(index));
            return;
        };
        let who = match holder {
            Holder::Party(other) => self.parties[*other].row.to_string(),
            Holder::Other(who) => who.clone(),
        };
        let table = wording::table_after_word(&self.context.venue.restaurant.table_name(table));
        let (time, date) = (booking.sitting.time, booking.sitting.date.full());
        self.flag(
            index,
            t!("at {time} on {date}, table {table} clashes with {booking}", time, date, table, booking = who),
        );
    }

    /// Asks the engine, which may move the parties that it seated before.
    fn find_room(&mut self, index: usize) -> Option<()> {
        let restaurant = &self.context.venue.restaurant;
        let floor = Floor::new(self.context.situation(&self.occupancies, None));
        let mut plan = floor.arrange(Engine::LINKED, &[seeker(&self.parties[index].booking, restaurant)])?;
        for (moved, tables) in plan.moves {
            if let Holder::Party(other) = self.holders[moved] {
                self.put(other, &tables);
                self.occupancies[moved].tables = tables;
            }
        }
        self.put(index, &plan.seats.pop()?);
        self.allocation(index);
        Some(())
    }

    /// A booking that holds no table still names one: the smallest that suits it, and a free one if there is any.
    fn name_other_tables(&mut self) {
        let restaurant = &self.context.venue.restaurant;
        let floor = Floor::new(self.context.situation(&[], None));
        let seats = |tables: &[TableNumber]| restaurant.seats_at(tables);
        let largest = restaurant.areas.iter().flat_map(|area| &area.tables).max_by_key(|table| table.seats);
        for index in 0..self.parties.len() {
            let booking = &self.parties[index].booking;
            if !booking.tables.is_empty() {
                continue;
            }
            let has_sat = |other: &&Booking| other.status.holds_tables() || other.status == Status::Left;
            let others = self.parties.iter().map(|party| &party.booking).filter(has_sat);
            let beside = others.filter(|other| other.sitting.span.overlaps(booking.sitting.span));
            let used: Vec<_> = beside.flat_map(|other| &other.tables).collect();
            let places = floor.places_for(&seeker(booking, restaurant)).into_iter();
            let best = places.min_by_key(|tables| (tables.iter().any(|table| used.contains(&table)), seats(tables)));
            let tables = best.map_or_else(|| largest.iter().map(|table| table.number).collect(), <[_]>::to_vec);
            self.put(index, &tables);
        }
    }

    fn put(&mut self, index: usize, tables: &[TableNumber]) {
        let booking = &mut self.parties[index].booking;
        booking.seat_anywhere(&self.context.venue.restaurant, tables, booking.movable.clone());
    }

    fn flag(&mut self, index: usize, cause: String) {
        let party = &mut self.parties[index];
        party.booking.status = Status::Clash;
        party.remark(RowOutcome::NeedsTable, cause);
    }
}

fn seeker<'a>(booking: &Booking, restaurant: &'a Restaurant) -> Seeker<'a> {
    let within = booking.movable.clone().unwrap_or_default();
    let areas = within.areas(restaurant).collect();
    Seeker::anywhere(areas, booking.sitting.span, booking.guests)
}
