//! The part of a large floor that is drawn first.

use restaurant::{Area, Table};

/// The areas that have the first so many tables, each with its share of them.
pub fn first_tables(areas: &[Area], mut count: usize) -> impl Iterator<Item = (&Area, &[Table])> {
    areas.iter().map_while(move |area| {
        let tables = (count > 0).then(|| &area.tables[..count.min(area.tables.len())])?;
        count -= tables.len();
        Some((area, tables))
    })
}
