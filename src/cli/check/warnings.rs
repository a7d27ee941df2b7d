//! What is allowed in the owner's files, and yet would look wrong to a guest.

use std::path::Path;

use crate::restaurant::{Restaurant, Table};

/// No table is drawn narrower than this.
const LEAST_TABLE_WIDTH: u32 = 80;

pub fn overlapping_tables(restaurant: &Restaurant) -> impl Iterator<Item = String> {
    let overlap = |one: &Table, other: &Table| {
        one.x.abs_diff(other.x).pow(2) + one.y.abs_diff(other.y).pow(2) < LEAST_TABLE_WIDTH.pow(2)
    };
    restaurant.areas.iter().flat_map(move |area| {
        area.tables.iter().enumerate().filter_map(move |(index, table)| {
            let under = area.tables[..index].iter().find(|earlier| overlap(earlier, table))?;
            Some(format!("Warning: table {} is drawn over table {}", table.number, under.number))
        })
    })
}

/// Pictures are looked for only when the file lies in the `xml` folder of a site.
pub fn missing_pictures<'a>(file: &Path, addresses: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let site = file.with_file_name("..");
    let is_missing = |address: &&String| site.join("static/images").is_dir() && !site.join(address).exists();
    let missing = addresses.into_iter().filter(|address| !address.starts_with('/')).filter(is_missing);
    missing.map(|address| format!("Warning: the site has no picture at {address}")).collect()
}
