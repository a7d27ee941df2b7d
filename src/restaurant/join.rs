//! Tables that can be pushed together.

use base::t;
use base::text::xml::value::{list, number};
use base::text::xml::{Element, Unique};

use crate::{Table, TableNumber};

/// Tables of one area that one party may have together.
#[derive(Clone, Debug, PartialEq)]
pub struct Join {
    /// At least two, in the order of the area's tables.
    pub tables: Vec<TableNumber>,
    /// How many can sit at them.
    pub seats: u32,
    /// The smallest party that may book them online.
    pub min_guests: u32,
}

impl Join {
    /// Whether it is just these tables, in any order.
    pub(crate) fn is_of(&self, tables: &[TableNumber]) -> bool {
        tables.len() == self.tables.len() && self.tables.iter().all(|table| tables.contains(table))
    }

    /// Whether a party of this size may book it.
    pub fn suits(&self, guests: u32) -> bool {
        (self.min_guests..=self.seats).contains(&guests)
    }

    pub(super) fn read(mut join: Element<'_>, in_area: &[Table], unique: &mut Unique) -> Option<Self> {
        let numbers = join.required("tables", list(20, number(1..=9999)));
        let seats = join.optional("seats", number(1..=999));
        let min_guests = join.optional("min-guests", number(1..=999));
        let numbers = numbers?;
        if let Some(stray) = numbers.iter().find(|&&number| in_area.iter().all(|table| table.number.0 != number)) {
            join.report(t!("table {table} is not in this area, and a join cannot reach across areas", table = stray));
            return None;
        }
        if numbers.len() < 2 {
            join.report(t!("a join needs at least two tables").into());
            return None;
        }
        let tables = in_area.iter().filter(|table| numbers.contains(&table.number.0));
        if let Some(shared) = tables.clone().find(|table| table.shared) {
            join.report(t!("table {table} is shared, and so can be in no join", table = shared.number.0));
            return None;
        }
        let names: Vec<_> = tables.clone().map(|table| table.number.to_string()).collect();
        unique.claim(&join, t!("join of tables {tables}", tables = names.join(" ")));
        let seats = seats.unwrap_or_else(|| tables.clone().map(|table| table.seats).sum());
        let min_guests = min_guests.unwrap_or(tables.clone().map(|table| table.seats).max()? + 1);
        check_minimum(&join, min_guests, seats);
        Some(Self { tables: tables.map(|table| table.number).collect(), seats, min_guests })
    }
}

pub(super) fn check_minimum(element: &Element<'_>, min_guests: u32, seats: u32) {
    if min_guests > seats {
        element.report_on(
            "min-guests",
            t!("min-guests is {min_guests}, which is more than the {seats} seats", min_guests, seats),
        );
    }
}
