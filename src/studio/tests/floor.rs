use proptest::prelude::*;
use restaurant::document::schema::*;
use restaurant::document::{Document, Path};
use studio::rules::floor;

use super::{trattoria, venue};
use crate::harness::seeded;
use crate::support::zones;

fn table(number: usize) -> Path {
    Path::restaurant().to(&AREA).nth(&TABLE, number - 1)
}

fn place(document: &Document, number: usize) -> [&str; 2] {
    ["x", "y"].map(|axis| document.get(&table(number), axis))
}

#[test]
fn a_dragged_table_falls_into_line_with_its_neighbours_or_else_on_the_grid() {
    let mut document = trattoria();
    document.set(&table(7), "x", 103);
    let moving = [table(2)];
    assert_eq!(floor::snapped(&document, &moving[0], &moving, (-143, 92)), (-147, 90));
    assert_eq!(floor::snapped(&document, &moving[0], &moving, (36, 7)), (40, 0));
}

#[test]
fn a_group_stops_at_the_wall_and_keeps_its_shape() {
    let mut document = trattoria();
    floor::move_by(&mut document, &[table(1), table(2)], (-500, 20));
    assert_eq!([place(&document, 1), place(&document, 2)], [["40", "110"], ["190", "110"]]);
}

#[test]
fn removing_tables_removes_their_joins_and_no_other() {
    let mut document = trattoria();
    floor::join(&mut document, &[table(1), table(2)]);
    floor::remove(&mut document, &[table(3), table(5)]);
    let area = &venue(&document).restaurant.areas[0];
    let joins: Vec<Vec<_>> =
        area.joins.iter().map(|join| join.tables.iter().map(|number| number.0).collect()).collect();
    assert_eq!((area.tables.len(), area.tables[2].number.0, area.tables[3].number.0), (17, 4, 6));
    assert_eq!(joins, [vec![10, 11, 12], vec![1, 2]]);
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn whatever_is_added_finds_a_free_place_and_leaves_no_mistake(seats in prop::collection::vec(0..12_u32, 1..15)) {
        let mut document = trattoria();
        let area = Path::restaurant().nth(&AREA, 2);
        for seats in seats {
            let new = match seats {
                0 => floor::add_feature(&mut document, &area, "bar"),
                1 => floor::duplicate(&mut document, &area.to(&TABLE)),
                _ => floor::add_table(&mut document, &area, seats),
            };
            let own = floor::bounds(&document, &new);
            for other in floor::pieces(&document, &area).into_iter().filter(|other| *other != new) {
                prop_assert!(!own.is_within(0, &floor::bounds(&document, &other)));
            }
            prop_assert!(own.top + own.height <= floor::room_size(&document, &area).1);
        }
        prop_assert!(document.check(zones).is_ok());
    }
}
