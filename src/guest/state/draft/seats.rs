//! Where a draft's party is to sit: at tables that it picks, in an area, or wherever the house likes.

use base::t;
use booking::{AnyTable, HoldRequest, Refusal, Seating, Situation};
use restaurant::{Area, Restaurant, Sitting, TableChoice, TableNumber};
use wording::prelude::*;

use super::Draft;

impl Draft {
    /// The chosen area.
    pub fn area<'a>(&self, situation: &Situation<'a>) -> Result<&'a Area, Refusal> {
        situation.restaurant.area(&self.area).ok_or(Refusal::NoArea)
    }

    /// The tables on offer, if the choices before them are allowed.
    pub fn seating<'a>(&self, situation: &Situation<'a>) -> Result<Seating<'a>, Refusal> {
        let sitting = self.sitting(situation)?;
        situation.seating(self.area(situation)?, sitting, self.guests)
    }

    /// Where the house may choose, if no table is picked.
    pub fn any_table(&self, situation: &Situation<'_>) -> Option<AnyTable> {
        let has_left_it_before = situation.changing.is_some_and(|own| own.movable == Some(self.within()));
        let may_leave_it = has_left_it_before
            || self.event(situation).is_some()
            || situation.restaurant.online.choose_table != TableChoice::Required;
        (self.tables.is_empty() && may_leave_it).then(|| self.within())
    }

    /// Where the party is willing to sit.
    pub fn within(&self) -> AnyTable {
        AnyTable { area: (!self.any_room).then(|| self.area.clone()) }
    }

    /// Lets go of chosen tables that no longer fit, and says which and why.
    pub fn clear_unfit_tables(&mut self, situation: &Situation<'_>) -> Option<String> {
        if self.keeps_seats(situation) {
            return None;
        }
        let seating = self.seating(situation);
        let mut messages = Vec::new();
        while let Some((number, refusal)) = self.first_unfit(&seating) {
            self.tables.retain(|&other| other != number);
            let reason = refusal.in_words_at(situation.restaurant);
            let table = wording::table_after_word(&situation.restaurant.table_name(number));
            messages.extend([reason, t!("Your choice of table {table} was cleared.", table)]);
        }
        (!messages.is_empty()).then(|| messages.join(" "))
    }

    /// Whether it asks for no seat that the booking being changed does not have already.
    pub(crate) fn keeps_seats(&self, situation: &Situation<'_>) -> bool {
        situation.changing.is_some_and(|own| {
            let is_then = (self.date, self.time) == (Some(own.sitting.date), Some(own.sitting.time));
            let is_there = match self.tables.is_empty() {
                true => own.movable == Some(self.within()),
                false => self.area == own.area && own.is_at(&self.tables),
            };
            is_then && is_there && self.guests <= own.guests
        })
    }

    /// Whether the party can have the tables that it picked, or else some table where it is willing to sit.
    pub(crate) fn check_seats(&self, sitting: Sitting, situation: &Situation<'_>) -> Result<(), Refusal> {
        let Some(within) = self.any_table(situation) else { return self.seating(situation)?.check(&self.tables) };
        match situation.has_free_table(&within, sitting, self.guests)? {
            true => Ok(()),
            false => Err(situation.no_room(&within, sitting, self.guests)),
        }
    }

    pub(super) fn choose_area(&mut self, id: String) {
        self.area = id;
        self.any_room = false;
    }

    /// The area stays an ordinary room, so that there is a plan to show. With one such room, it is that room.
    pub(super) fn leave_room_to_the_house(&mut self, restaurant: &Restaurant) {
        let rooms: Vec<_> = AnyTable::default().areas(restaurant).collect();
        let shown = rooms.iter().find(|room| room.id == self.area).or(rooms.first()).copied();
        self.area = shown.or(restaurant.areas.first()).map(|area| area.id.clone()).unwrap_or_default();
        self.any_room = rooms.len() > 1;
        self.tables.clear();
    }

    fn first_unfit(&self, seating: &Result<Seating<'_>, Refusal>) -> Option<(TableNumber, Refusal)> {
        let seating = match seating {
            Ok(seating) => seating,
            // The number of people is empty for a moment while it is being retyped.
            Err(Refusal::NoGuests) => return None,
            Err(refusal) => return Some((*self.tables.first()?, refusal.clone())),
        };
        let refused = self.tables.iter().find_map(|&number| Some((number, seating.check_table(number).err()?)));
        let unjoined = || Some((*self.tables.first()?, seating.check(&self.tables).err()?));
        let refused = refused.or_else(|| unjoined().filter(|_| seating.has_listed_joins()));
        refused.or_else(|| seating.spare(&self.tables).map(|number| (number, Refusal::SpareTable(number))))
    }

    pub(super) fn toggle_table(&mut self, number: TableNumber, situation: &Situation<'_>) {
        let seating = self.seating(situation).ok();
        if self.tables.contains(&number) {
            // Part of a join is no table for the party.
            let is_joined = seating.is_some_and(|seating| seating.has_listed_joins());
            self.tables.retain(|&other| other != number && !is_joined);
        } else if let Some(whole) = seating.as_ref().and_then(|seating| seating.whole_choice(number)) {
            self.tables = whole;
        } else if let Some(seating) = seating
            && seating.check_table(number).is_ok()
        {
            self.tables.retain(|&other| situation.restaurant.table(other).is_some_and(|(_, table)| !table.shared));
            self.tables.push(number);
            // The newest choice stays, and takes the place of older ones that it makes needless.
            while let Some(spare) = seating.spare(&self.tables) {
                let needless = if spare == number { self.tables[0] } else { spare };
                self.tables.retain(|&other| other != needless);
            }
        }
    }

    /// What to hold for it: nothing for a change or a request, or until its seats are settled.
    pub fn hold_request(&self, situation: &Situation<'_>) -> Option<HoldRequest> {
        let sitting = self.sitting(situation).ok().filter(|_| situation.changing.is_none())?;
        self.check_seats(sitting, situation).ok()?;
        let area = self.any_table(situation).and_then(|within| within.area);
        let request = HoldRequest {
            date: sitting.date,
            time: sitting.time,
            guests: self.guests,
            tables: self.tables.clone(),
            area,
        };
        (!self.is_by_request(situation)).then_some(request)
    }
}
