//! The floor as it stands: tables numbered from nought, and who holds each of them when.

use base::time::Span;
use restaurant::TableNumber;

use super::{Party, Place};

/// The tables that some place or party names.
pub struct Floor {
    numbers: Vec<TableNumber>,
    holds: Vec<Vec<Span>>,
}

impl Floor {
    /// The floor with no table held.
    pub fn new(places: &[Place], parties: &[Party]) -> Self {
        let offered = places.iter().flat_map(|place| &place.tables);
        let held = parties.iter().flat_map(|party| &party.tables);
        let mut numbers: Vec<_> = offered.chain(held).copied().collect();
        tiny_sort::unstable::sort(&mut numbers);
        numbers.dedup();
        Self { holds: vec![Vec::new(); numbers.len()], numbers }
    }

    /// The same tables, held by these parties alone.
    pub fn held_by<'a>(&self, parties: impl Iterator<Item = &'a Party>) -> Self {
        let mut holds = vec![Vec::new(); self.tables()];
        for party in parties {
            for table in self.indexes(&party.tables) {
                holds[table].push(party.span);
            }
        }
        Self { numbers: self.numbers.clone(), holds }
    }

    /// How many tables there are.
    pub fn tables(&self) -> usize {
        self.numbers.len()
    }

    /// The indexes of these tables, in order and each once.
    pub fn indexes(&self, tables: &[TableNumber]) -> Vec<usize> {
        let mut indexes: Vec<_> = tables.iter().filter_map(|table| self.numbers.binary_search(table).ok()).collect();
        tiny_sort::unstable::sort(&mut indexes);
        indexes.dedup();
        indexes
    }

    /// When any of these tables is held.
    pub fn holds<'a>(&'a self, tables: &'a [usize]) -> impl Iterator<Item = Span> + 'a {
        tables.iter().flat_map(|&table| &self.holds[table]).copied()
    }

    /// How many holds on these tables overlap the span.
    pub fn clashes(&self, tables: &[usize], span: Span) -> usize {
        self.holds(tables).filter(|hold| hold.overlaps(span)).count()
    }
}
