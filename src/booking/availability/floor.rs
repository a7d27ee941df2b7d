//! The floor as the seating engine sees it: which places there are, and which of them each party may have.
//!
//! Shared tables are not the engine's: their seats are counted here, and no one is moved to or from one.

use std::ops::RangeInclusive;

use base::time::Span;
use restaurant::{Area, Table, TableNumber};
use seating::{Engine, Party, Place};

use crate::model::any_table::AnyTable;
use crate::model::occupancy::Occupancy;
use crate::{Seating, Situation};

/// A party that has no place yet.
#[derive(Clone)]
pub struct Seeker<'a> {
    /// The time for which it needs tables.
    pub span: Span,
    /// Its size.
    pub guests: u32,
    /// The areas in which the house may choose.
    pub areas: Vec<&'a Area>,
    /// Tables that it has or has picked. It may have them whatever the house would choose, and would rather.
    pub own: &'a [TableNumber],
    /// Whether taken tables, and those kept for larger parties, will do.
    pub takes_anything: bool,
}

impl<'a> Seeker<'a> {
    /// One that leaves its table to the house.
    pub fn anywhere(areas: Vec<&'a Area>, span: Span, guests: u32) -> Self {
        Self { span, guests, areas, own: &[], takes_anything: false }
    }

    /// One that must have these tables. With no guests it is a block, and has a shared table to itself.
    pub fn at(tables: &'a [TableNumber], span: Span, guests: u32) -> Self {
        Self { own: tables, ..Self::anywhere(Vec::new(), span, guests) }
    }
}

/// How to seat some seekers.
pub struct Arrangement {
    /// The tables of each.
    pub seats: Vec<Vec<TableNumber>>,
    /// The occupancies that must move, by their index, and where to.
    pub moves: Vec<(usize, Vec<TableNumber>)>,
}

/// Whom the house may put at one of its places.
struct Suitability<'a> {
    area: &'a Area,
    guests: RangeInclusive<u32>,
    is_taken: bool,
}

/// The restaurant's tables and joins, and the parties at them.
pub struct Floor<'a> {
    situation: Situation<'a>,
    places: Vec<Place>,
    suitabilities: Vec<Suitability<'a>>,
    /// One for each of the situation's occupancies.
    parties: Vec<Party>,
}

impl<'a> Floor<'a> {
    /// The floor of a situation's restaurant, with the parties that it knows of.
    pub fn new(situation: Situation<'a>) -> Self {
        let mut floor = Self { situation, places: Vec::new(), suitabilities: Vec::new(), parties: Vec::new() };
        for area in &situation.restaurant.areas {
            let tables = area.tables.iter().filter(|table| !table.shared);
            let tables = tables.map(|table| (vec![table.number], table.min_guests..=table.seats));
            let joins = area.joins.iter().map(|join| (join.tables.clone(), join.min_guests..=join.seats));
            for (tables, guests) in tables.chain(joins) {
                let is_taken = tables.iter().filter_map(|&number| area.table(number)).any(|table| table.taken);
                floor.places.push(Place { tables, seats: *guests.end() });
                floor.suitabilities.push(Suitability { area, guests, is_taken });
            }
        }
        let own = situation.own_occupancies();
        let party = |occupancy: &Occupancy| match &occupancy.movable {
            _ if own.contains(occupancy) => Party::fixed(occupancy.span, Vec::new()),
            Some(within) if situation.now < occupancy.span.end => {
                Party::movable(occupancy.span, occupancy.tables.clone(), floor.moves_of(occupancy, within))
            }
            _ => Party::fixed(occupancy.span, occupancy.tables.clone()),
        };
        floor.parties = situation.occupancies.iter().map(party).collect();
        floor
    }

    /// Seats all of them with the fewest moves, if that can be done.
    pub fn arrange(&self, engine: Engine, seekers: &[Seeker<'_>]) -> Option<Arrangement> {
        let shared: Vec<_> = seekers.iter().map(|seeker| self.shared_table_for(seeker)).collect();
        let others = seekers.iter().zip(&shared).filter(|(_, shared)| shared.is_none());
        let others: Vec<_> = others.map(|(seeker, _)| seeker.clone()).collect();
        if others.is_empty() {
            return Some(Arrangement { seats: shared.into_iter().map(Vec::from_iter).collect(), moves: Vec::new() });
        }
        let (places, parties) = self.question(&others);
        let plan = (engine.seat)(&places, &parties).ok()?;
        let tables = |place: usize| places.get(place).map(|place| place.tables.clone());
        let mut seated = plan.seated.iter().map(|seated| tables(seated.place));
        let seats = shared.into_iter().map(|table| table.map(|table| vec![table]).or_else(|| seated.next()?));
        Some(Arrangement {
            seats: seats.collect::<Option<_>>()?,
            moves: plan.moves.iter().map(|moved| Some((moved.party, tables(moved.place)?))).collect::<Option<_>>()?,
        })
    }

    /// Whether [`arrange`](Self::arrange) would seat it.
    pub fn fits(&self, engine: Engine, seeker: Seeker<'_>) -> bool {
        if self.shared_table_for(&seeker).is_some() {
            return true;
        }
        let (places, parties) = self.question(&[seeker]);
        (engine.fits)(&places, &parties)
    }

    /// Whether each would fit by itself, of one party at several times, which are in order.
    ///
    /// A refusal takes the engine longest. Where it has no room for the time that several share, it has none for any.
    pub fn each_fits(&self, engine: Engine, seekers: &[Seeker<'_>]) -> Vec<bool> {
        let [first, .., last] = seekers else {
            return seekers.iter().map(|seeker| self.fits(engine, seeker.clone())).collect();
        };
        let end = seekers.iter().map(|seeker| seeker.span.end).fold(first.span.end, Ord::min);
        let shared = Span { start: last.span.start, end };
        let is_alike =
            |seeker: &Seeker<'_>| seeker.areas.iter().map(|area| &area.id).eq(first.areas.iter().map(|area| &area.id));
        if shared.start < shared.end
            && seekers.iter().all(is_alike)
            && !self.fits(engine, Seeker { span: shared, ..first.clone() })
        {
            return vec![false; seekers.len()];
        }
        let (earlier, later) = seekers.split_at(seekers.len() / 2);
        [earlier, later].map(|half| self.each_fits(engine, half)).concat()
    }

    /// The tables of each place that the house could give a seeker, were it free.
    pub fn places_for(&self, seeker: &Seeker<'_>) -> Vec<&[TableNumber]> {
        self.choices(seeker).into_iter().map(|place| &self.places[place].tables[..]).collect()
    }

    /// A shared table with the seats: the one that a seeker must have, or else the fullest in an area where all are.
    fn shared_table_for(&self, seeker: &Seeker<'_>) -> Option<TableNumber> {
        let left = |table: &Table| self.situation.seats_left(table, seeker.span);
        let suits = |table: &&Table| seeker.takes_anything || (!table.taken && table.min_guests <= seeker.guests);
        let picked = self.own_shared_table(seeker).filter(|_| seeker.areas.is_empty());
        let areas = seeker.areas.iter().filter(|area| area.is_all_shared() && self.is_open_to(area, seeker));
        let tables = picked.into_iter().chain(areas.flat_map(|area| &area.tables).filter(suits));
        let with_room = tables.filter(|table| (1..=left(table)).contains(&seeker.guests));
        Some(with_room.min_by_key(|table| (!seeker.own.contains(&table.number), left(table)))?.number)
    }

    fn own_shared_table(&self, seeker: &Seeker<'_>) -> Option<&'a Table> {
        self.situation.restaurant.shared_table(seeker.own)
    }

    /// While an event has an area, that is only for those who come to the event.
    fn is_open_to(&self, area: &Area, seeker: &Seeker<'_>) -> bool {
        let event = self.situation.restaurant.event_during(&area.id, seeker.span);
        event.is_none_or(|event| event.sitting.span == seeker.span && seeker.areas.len() == 1)
    }

    fn moves_of(&self, occupancy: &Occupancy, within: &AnyTable) -> Vec<usize> {
        let restaurant = self.situation.restaurant;
        let date = restaurant.hours.today(occupancy.span.start);
        let areas = within.areas(restaurant);
        let open = areas.filter(|area| within.area.is_some() || self.situation.reaches(area, date));
        self.choices(&Seeker::anywhere(open.collect(), occupancy.span, occupancy.guests))
    }

    fn choices(&self, seeker: &Seeker<'_>) -> Vec<usize> {
        let areas: Vec<_> = seeker.areas.iter().filter(|area| self.is_open_to(area, seeker)).collect();
        let suits = |Suitability { area, guests, is_taken }: &Suitability<'_>| {
            let fits = if seeker.takes_anything {
                seeker.guests <= *guests.end()
            } else {
                !is_taken && guests.contains(&seeker.guests)
            };
            fits && areas.iter().any(|allowed| std::ptr::eq(**allowed, *area))
        };
        (0..self.suitabilities.len()).filter(|&place| suits(&self.suitabilities[place])).collect()
    }

    /// The places, with any that only a seeker has, and the parties, with the seekers last.
    fn question(&self, seekers: &[Seeker<'_>]) -> (Vec<Place>, Vec<Party>) {
        let mut places = self.places.clone();
        let mut parties = self.parties.clone();
        for seeker in seekers {
            let mut choices = self.choices(seeker);
            let may_stay = seeker.areas.is_empty() || self.own_shared_table(seeker).is_none();
            let own = may_stay.then(|| seeker.own.to_vec());
            for tables in self.pushed_together(seeker).chain(own).filter(|tables| !tables.is_empty()) {
                choices.push(places.len());
                places.push(Place { seats: self.situation.restaurant.seats_at(&tables), tables });
            }
            parties.push(Party::unseated(seeker.span, seeker.own.to_vec(), choices));
        }
        (places, parties)
    }

    /// In an area that lists no joins, a party that is too large for one table may have any that are free.
    fn pushed_together(&self, seeker: &Seeker<'_>) -> impl Iterator<Item = Vec<TableNumber>> {
        let areas = seeker.areas.iter().filter(|area| !area.is_all_shared() && self.is_open_to(area, seeker));
        let areas = areas.filter(|area| area.joins.is_empty() && area.needs_several_tables(seeker.guests));
        areas.map(|area| Seating::new(area, seeker.guests, self.situation.held_during(seeker.span), None).best_fit())
    }
}
