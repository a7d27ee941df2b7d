//! Which tables of an area a party can have.

use super::{Booking, Refusal};
use crate::restaurant::{Area, Table, TableNumber};
use crate::text::sentence_list;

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
    /// The area cannot be booked at the chosen time.
    Closed,
}

impl TableState {
    /// Its name on the page.
    pub fn label(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Chosen => "chosen",
            Self::Booked => "booked",
            Self::Taken => "taken",
            Self::TooSmall => "too small",
            Self::Closed => "closed",
        }
    }

    /// The state of a table that is refused for this reason.
    pub fn refused(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Booked(_) => Self::Booked,
            Refusal::Taken(_) => Self::Taken,
            Refusal::TooSmall { .. } => Self::TooSmall,
            _ => Self::Closed,
        }
    }
}

/// `Table 4`, or `Tables 1 and 2`.
pub fn tables_in_words(tables: &[TableNumber]) -> String {
    let numbers: Vec<_> = tables.iter().map(TableNumber::to_string).collect();
    format!("{} {}", if tables.len() == 1 { "Table" } else { "Tables" }, sentence_list(&numbers, "and"))
}

/// One party looking at one area at one sitting.
pub struct Seating<'a> {
    area: &'a Area,
    guests: u32,
    held: Vec<TableNumber>,
    several: bool,
    /// The party's booking, if that is here at this sitting. It may keep its tables, whoever else may not have them.
    own: Option<&'a Booking>,
}

impl<'a> Seating<'a> {
    pub(super) fn new(area: &'a Area, guests: u32, held: Vec<TableNumber>, own: Option<&'a Booking>) -> Self {
        Self { area, guests, held, several: area.needs_several_tables(guests), own }
    }

    /// As the host sees it, who may join tables for a party of any size.
    pub(super) fn joining(area: &'a Area, guests: u32, held: Vec<TableNumber>) -> Self {
        Self { area, guests, held, several: true, own: None }
    }

    /// Whether the party is too large for any one table here, and so may join several.
    pub fn takes_several(&self) -> bool {
        self.several
    }

    /// The table, if the party may choose it.
    pub fn check_table(&self, number: TableNumber) -> Result<&'a Table, Refusal> {
        let table = self.area.table(number).ok_or(Refusal::OtherArea(number))?;
        let own = self.own.filter(|own| own.tables.contains(&number));
        if own.is_some_and(|own| self.keeps(&own.tables)) {
            Ok(table)
        } else if table.taken && own.is_none() {
            Err(Refusal::Taken(number))
        } else if self.held.contains(&number) {
            Err(Refusal::Booked(number))
        } else if table.seats < self.guests && !self.several {
            Err(Refusal::TooSmall { table: number, seats: table.seats, guests: self.guests })
        } else {
            Ok(table)
        }
    }

    /// Whether these tables, and all of them, are what the party needs.
    pub fn check(&self, tables: &[TableNumber]) -> Result<(), Refusal> {
        if self.keeps(tables) {
            return Ok(());
        }
        for (index, &number) in tables.iter().enumerate() {
            let seats = self.check_table(number)?.seats;
            if tables[..index].contains(&number) {
                return Err(Refusal::SpareTable(number));
            }
            // Part of a join that the host made is no table for the party.
            if seats < self.guests && !self.several {
                return Err(Refusal::TooSmall { table: number, seats, guests: self.guests });
            }
        }
        match self.area.seats_at(tables) {
            0 => Err(Refusal::NoTable),
            seats if seats < self.guests => Err(Refusal::TooFewSeats { seats, guests: self.guests }),
            _ => self.spare(tables).map_or(Ok(()), |spare| Err(Refusal::SpareTable(spare))),
        }
    }

    /// The first of these tables that the party could do without.
    pub fn spare(&self, tables: &[TableNumber]) -> Option<TableNumber> {
        let seats = self.area.seats_at(tables);
        let spare = tables.iter().copied().find(|&number| seats - self.area.seats_at(&[number]) >= self.guests);
        spare.filter(|_| !self.keeps(tables))
    }

    /// The tables that the party may choose.
    pub fn free(&self) -> impl Iterator<Item = &'a Table> {
        self.area.tables.iter().filter_map(|table| self.check_table(table.number).ok())
    }

    /// Whether the free tables can seat the party.
    pub fn has_room(&self) -> bool {
        self.own.is_some_and(|own| self.keeps(&own.tables))
            || self.free().map(|table| table.seats).sum::<u32>() >= self.guests
    }

    /// The fewest tables that seat the party, the last as small as it can be. Empty without room.
    pub fn best_fit(&self) -> Vec<TableNumber> {
        let mut free: Vec<_> = self.free().collect();
        let (mut chosen, mut standing) = (Vec::new(), self.guests);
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

    /// Whether these are the party's own tables, and it has not outgrown them.
    fn keeps(&self, tables: &[TableNumber]) -> bool {
        self.own.is_some_and(|own| own.is_at(tables) && self.guests <= own.guests.max(self.area.seats_at(tables)))
    }
}
