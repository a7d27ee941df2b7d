//! Which tables of an area a party can have.

use restaurant::{Area, Join, Restaurant, Table, TableNumber};

use crate::{Booking, Refusal};

/// What a table is to one party at one sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableState {
    /// It can be chosen.
    Free,
    /// The party has chosen it.
    Chosen,
    /// Another booking holds it.
    Booked,
    /// The owner keeps it out of online booking.
    Taken,
    /// It has too few seats.
    TooSmall,
    /// It is kept for larger parties.
    TooLarge,
    /// The area cannot be booked at the chosen time.
    Closed,
    /// No time is chosen, so there is no telling.
    Undecided,
}

impl TableState {
    /// The state of a table that is refused for this reason.
    pub fn refused(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Booked(_) | Refusal::SeatsLeft { left: 0, .. } => Self::Booked,
            Refusal::Taken(_) => Self::Taken,
            Refusal::TooSmall { .. } | Refusal::SeatsLeft { .. } => Self::TooSmall,
            Refusal::UnderMinimum { .. } => Self::TooLarge,
            Refusal::NoDate | Refusal::NoTime => Self::Undecided,
            _ => Self::Closed,
        }
    }
}

/// The area of the first of some tables.
pub(crate) fn area_of<'a>(tables: &[TableNumber], restaurant: &'a Restaurant) -> Result<&'a Area, Refusal> {
    let &first = tables.first().ok_or(Refusal::NoTable)?;
    Ok(restaurant.table(first).ok_or(Refusal::UnknownTable(first))?.0)
}

/// Which tables a party may have together.
#[derive(Clone, Copy, PartialEq)]
enum Joining {
    /// None: one of the area's tables is large enough.
    Never,
    /// Those that the area lists as joins.
    Listed,
    /// Any that it needs.
    Any,
}

/// One party looking at one area at one sitting.
pub struct Seating<'a> {
    area: &'a Area,
    guests: u32,
    held: Vec<TableNumber>,
    /// The seats that are left at each shared table, if those have been counted.
    left: Vec<(TableNumber, u32)>,
    joining: Joining,
    /// The party's booking, if it may keep its tables at this sitting, whoever else may not have them.
    own: Option<&'a Booking>,
}

impl<'a> Seating<'a> {
    /// As a guest sees it. `held` are the tables that other bookings have then.
    pub fn new(area: &'a Area, guests: u32, held: Vec<TableNumber>, own: Option<&'a Booking>) -> Self {
        let joining = if !area.joins.is_empty() {
            Joining::Listed
        } else if area.needs_several_tables(guests) {
            Joining::Any
        } else {
            Joining::Never
        };
        Self { area, guests, held, left: Vec::new(), joining, own }
    }

    /// With the seats that others leave at the shared tables. Otherwise a shared table that is held has none.
    pub fn sharing(self, seats_left: impl Fn(&Table) -> u32) -> Self {
        let shared = self.area.tables.iter().filter(|table| table.shared);
        Self { left: shared.map(|table| (table.number, seats_left(table))).collect(), ..self }
    }

    /// The seats that are left at a shared table.
    pub fn seats_left(&self, table: &Table) -> u32 {
        let uncounted = if self.held.contains(&table.number) { 0 } else { table.seats };
        self.left.iter().find(|(number, _)| *number == table.number).map_or(uncounted, |&(_, left)| left)
    }

    /// As the host sees it, who may join tables for a party of any size.
    pub(crate) fn joining(area: &'a Area, guests: u32, held: Vec<TableNumber>) -> Self {
        Self { area, guests, held, left: Vec::new(), joining: Joining::Any, own: None }
    }

    /// Whether the party is too large for any one table here, and so may pick several.
    pub fn takes_several(&self) -> bool {
        self.joining == Joining::Any
    }

    /// The table, if the party may choose it, alone or with others.
    pub fn check_table(&self, number: TableNumber) -> Result<&'a Table, Refusal> {
        let table = self.area.table(number).ok_or(Refusal::OtherArea(number))?;
        if table.shared {
            return self.check_shared(table).map(|()| table);
        }
        if let Some(own) = self.own.filter(|own| own.tables.contains(&number)) {
            if self.keeps(&own.tables) {
                return Ok(table);
            }
            // It is too small only because the table that it is joined to is booked.
            if self.check_size(table).is_err() && self.join_with(number).is_none() && !self.takes_several() {
                own.tables.iter().try_for_each(|&other| self.check_free(other).map(drop))?;
            }
        }
        self.check_free(number)?;
        if !self.takes_several() && self.join_with(number).is_none() {
            self.check_size(table)?;
        }
        Ok(table)
    }

    /// Whether these tables, and all of them, are what the party needs.
    pub fn check(&self, tables: &[TableNumber]) -> Result<(), Refusal> {
        if let Some(table) = self.area.shared_table(tables) {
            return self.check_shared(table);
        }
        if self.keeps(tables) {
            return Ok(());
        }
        if tables.iter().any(|&number| self.area.shared_table(&[number]).is_some()) {
            return Err(Refusal::NotAJoin);
        }
        tables.iter().try_for_each(|&number| self.check_free(number).map(drop))?;
        let is_join = self.joining == Joining::Listed && tables.len() > 1;
        for (index, &number) in tables.iter().enumerate() {
            let table = self.check_free(number)?;
            if !is_join && !self.takes_several() {
                self.check_size(table)?;
            }
            if tables[..index].contains(&number) {
                return Err(Refusal::SpareTable(number));
            }
        }
        if is_join {
            let join = self.area.join(tables).ok_or(Refusal::NotAJoin)?;
            let refusal = Refusal::JoinDoesNotSuit { least: join.min_guests, most: join.seats };
            return if join.suits(self.guests) { Ok(()) } else { Err(refusal) };
        }
        match self.area.seats_at(tables) {
            0 => Err(Refusal::NoTable),
            seats if seats < self.guests => Err(Refusal::TooFewSeats { seats, guests: self.guests }),
            _ => self.spare(tables).map_or(Ok(()), |spare| Err(Refusal::SpareTable(spare))),
        }
    }

    /// What choosing a shared table, or any in an area with joins, gives the party: that table alone, or else a join
    /// with it.
    pub fn whole_choice(&self, number: TableNumber) -> Option<Vec<TableNumber>> {
        let alone = Some(vec![number]).filter(|alone| self.check(alone).is_ok());
        let own = self.own.map(|own| &own.tables).filter(|own| own.contains(&number) && self.keeps(own));
        let joined = || own.or(self.join_with(number).map(|join| &join.tables)).cloned();
        alone.or_else(joined).filter(|_| self.has_listed_joins() || self.area.shared_table(&[number]).is_some())
    }

    /// Whether the area says which tables go together.
    pub fn has_listed_joins(&self) -> bool {
        self.joining == Joining::Listed
    }

    /// The first of these tables that the party could do without.
    pub fn spare(&self, tables: &[TableNumber]) -> Option<TableNumber> {
        let seats = self.area.seats_at(tables);
        let spare = tables.iter().copied().find(|&number| seats - self.area.seats_at(&[number]) >= self.guests);
        spare.filter(|_| !self.keeps(tables) && !self.has_listed_joins())
    }

    /// The tables that the party may choose, and that the house would give it: a shared one only where all are.
    pub fn free(&self) -> impl Iterator<Item = &'a Table> {
        let is_all_shared = self.area.is_all_shared();
        let offered = self.area.tables.iter().filter(move |table| is_all_shared || !table.shared);
        offered.filter_map(|table| self.check_table(table.number).ok())
    }

    /// Whether the free tables can seat the party.
    pub fn has_room(&self) -> bool {
        self.own.is_some_and(|own| own.shared_seats.is_none() && self.keeps(&own.tables))
            || if self.has_listed_joins() {
                self.free().next().is_some()
            } else {
                self.free().map(|table| table.seats).sum::<u32>() >= self.guests
            }
    }

    /// The fewest tables that seat the party, the last as small as it can be. Empty without room.
    pub fn best_fit(&self) -> Vec<TableNumber> {
        if self.has_listed_joins() {
            let choices = self.free().filter_map(|table| self.whole_choice(table.number));
            return choices.min_by_key(|tables| (tables.len(), self.area.seats_at(tables))).unwrap_or_default();
        }
        let mut free: Vec<_> = self.free().collect();
        let mut chosen = Vec::new();
        let mut standing = self.guests;
        while standing > 0 {
            let smallest_that_fits =
                free.iter().filter(|table| table.seats >= standing).min_by_key(|table| table.seats);
            let Some(&table) = smallest_that_fits.or(free.iter().rev().max_by_key(|table| table.seats)) else {
                return Vec::new();
            };
            free.retain(|other| other.number != table.number);
            chosen.push(table.number);
            standing = standing.saturating_sub(table.seats);
        }
        chosen
    }

    /// The table, if nothing keeps the party from it, whatever its size.
    fn check_free(&self, number: TableNumber) -> Result<&'a Table, Refusal> {
        let table = self.area.table(number).ok_or(Refusal::OtherArea(number))?;
        if table.taken && !self.own.is_some_and(|own| own.tables.contains(&number)) {
            Err(Refusal::Taken(number))
        } else if self.held.contains(&number) {
            Err(Refusal::Booked(number))
        } else {
            Ok(table)
        }
    }

    /// Whether a shared table has the seats. A party that is there already may be as small as it likes.
    fn check_shared(&self, table: &Table) -> Result<(), Refusal> {
        let left = self.seats_left(table);
        if !self.own.is_some_and(|own| own.is_at(&[table.number]) && self.guests <= table.seats) {
            self.check_size(table)?;
            if table.taken {
                return Err(Refusal::Taken(table.number));
            }
        }
        if left < self.guests {
            Err(Refusal::SeatsLeft { table: table.number, left, seats: table.seats })
        } else {
            Ok(())
        }
    }

    /// Whether a table suits the party by itself.
    fn check_size(&self, table: &Table) -> Result<(), Refusal> {
        if table.seats < self.guests {
            Err(Refusal::TooSmall { table: table.number, seats: table.seats, guests: self.guests })
        } else if self.guests < table.min_guests {
            Err(Refusal::UnderMinimum { table: table.number, least: table.min_guests })
        } else {
            Ok(())
        }
    }

    /// The smallest free join that suits the party and has this table in it.
    fn join_with(&self, number: TableNumber) -> Option<&'a Join> {
        let joins = self.area.joins.iter().filter(|join| join.tables.contains(&number) && join.suits(self.guests));
        let free = joins.filter(|join| join.tables.iter().all(|&table| self.check_free(table).is_ok()));
        free.min_by_key(|join| join.seats)
    }

    /// Whether these are the party's own tables, it has not outgrown them, and they are its own for the whole sitting.
    fn keeps(&self, tables: &[TableNumber]) -> bool {
        let seats = || self.area.join(tables).map_or_else(|| self.area.seats_at(tables), |join| join.seats);
        self.own.is_some_and(|own| own.is_at(tables) && self.guests <= own.guests.max(seats()))
            && !tables.iter().any(|table| self.held.contains(table))
    }
}
