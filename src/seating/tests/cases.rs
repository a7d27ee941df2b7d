//! Worked cases.

use base::time::Span;
use seating::{Assignment, NoRoom, Party, Place, Plan, fits, fits_at_a_glance, seat};

use super::{place, sitting, tables};

fn at(hour: i64, minute: i64) -> Span {
    sitting(hour * 60 + minute, 120)
}

fn like_tables(count: u32) -> Vec<Place> {
    (1..=count).map(|number| place(&[number], 2)).collect()
}

/// A plan, from pairs of a party and its place.
fn plan(seated: &[(usize, usize)], moves: &[(usize, usize)]) -> Result<Plan, NoRoom> {
    let list = |pairs: &[(usize, usize)]| pairs.iter().map(|&(party, place)| Assignment { party, place }).collect();
    Ok(Plan { seated: list(seated), moves: list(moves) })
}

#[test]
fn one_move_opens_a_gap_between_two_sittings() {
    let parties = [
        Party::movable(at(17, 0), tables(&[1]), vec![0, 1]),
        Party::movable(at(20, 0), tables(&[2]), vec![0, 1]),
        Party::unseated(at(18, 30), Vec::new(), vec![0, 1]),
    ];
    assert_eq!(seat(&like_tables(2), &parties), plan(&[(2, 0)], &[(0, 1)]));
}

#[test]
fn parties_that_picked_their_tables_stay_and_the_nearest_times_are_free() {
    let asking_for = |span| {
        [
            Party::fixed(at(17, 0), tables(&[1])),
            Party::fixed(at(20, 0), tables(&[2])),
            Party::unseated(span, Vec::new(), vec![0, 1]),
        ]
    };
    assert_eq!(seat(&like_tables(2), &asking_for(at(18, 30))), Err(NoRoom::Full));
    assert!(fits(&like_tables(2), &asking_for(at(18, 0))));
    assert!(fits(&like_tables(2), &asking_for(at(19, 0))));
}

#[test]
fn a_glance_answers_unless_someone_might_move() {
    let glance = |seated: Party, choices| {
        fits_at_a_glance(&like_tables(2), &[seated, Party::unseated(at(19, 0), Vec::new(), choices)])
    };
    let movable = || Party::movable(at(18, 0), tables(&[1]), vec![0, 1]);
    assert_eq!(glance(movable(), vec![0, 1]), Some(true));
    assert_eq!(glance(Party::fixed(at(18, 0), tables(&[1])), vec![0]), Some(false));
    assert_eq!(glance(movable(), vec![0]), None);
}

#[test]
fn a_couple_gives_up_the_last_table_for_four() {
    let places = [place(&[1], 4), place(&[2], 2)];
    let parties =
        [Party::movable(at(19, 0), tables(&[1]), vec![0, 1]), Party::unseated(at(19, 0), Vec::new(), vec![0])];
    assert_eq!(seat(&places, &parties), plan(&[(1, 0)], &[(0, 1)]));
}

#[test]
fn a_party_sits_next_in_time_to_another_and_leaves_an_empty_table_whole() {
    let parties = [Party::fixed(at(17, 0), tables(&[2])), Party::unseated(at(19, 0), Vec::new(), vec![0, 1, 2])];
    assert_eq!(seat(&like_tables(3), &parties), plan(&[(1, 1)], &[]));
}

#[test]
fn a_party_that_grows_keeps_its_table_as_part_of_a_join() {
    let places = [place(&[1], 4), place(&[2, 3], 4)];
    assert_eq!(seat(&places, &[Party::unseated(at(19, 0), tables(&[2]), vec![0, 1])]), plan(&[(0, 1)], &[]));
}

#[test]
fn holds_that_clash_or_name_unknown_tables_are_left_alone() {
    let parties = [
        Party::fixed(at(19, 0), tables(&[1, 99])),
        Party::fixed(at(19, 30), tables(&[1, 1])),
        Party::movable(at(20, 0), tables(&[1]), vec![1, 2]),
        Party::unseated(at(19, 0), Vec::new(), vec![0, 1, 77]),
    ];
    assert_eq!(seat(&like_tables(3), &parties), plan(&[(3, 1)], &[]));
}

#[test]
fn a_large_room_takes_as_many_parties_at_once_as_it_has_tables() {
    let crowd = |count| vec![Party::unseated(at(19, 0), Vec::new(), (0..60).collect()); count];
    assert_eq!(seat(&like_tables(60), &crowd(60)).unwrap().seated.len(), 60);
    assert_eq!(seat(&like_tables(60), &crowd(61)), Err(NoRoom::Full));
}
