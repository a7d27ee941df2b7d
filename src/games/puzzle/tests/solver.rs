use proptest::prelude::*;
use puzzle::rules::{Level, Verdict, solve};

use super::{level, plain_search, proved_par};
use crate::harness::seeded;

/// Small grids with up to four boxes and their doors anywhere, so that many need a helper and many are unsolvable.
fn small_level() -> impl Strategy<Value = Level> {
    let things = prop::sample::select(&["rR", "rrR", "rgRG", "rrRR", "rrrR", "rbyRBY", "ggbGB", "rrggRG", "rrrrR"][..]);
    (2..=4_usize, 4..=5_usize, things, 0..=4_usize).prop_flat_map(|(rows, columns, things, walls)| {
        let cells = things.chars().chain(std::iter::repeat_n('#', walls)).chain(std::iter::repeat('.'));
        Just(cells.take(rows * columns).collect::<Vec<_>>()).prop_shuffle().prop_map(move |cells| {
            level(&cells.chunks(columns).flat_map(|row| row.iter().chain(&[' '])).collect::<String>())
        })
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_solver_agrees_with_plain_breadth_first_search(level in small_level()) {
        prop_assert_eq!(Ok(proved_par(&level)), plain_search::fewest_moves(&level, usize::MAX));
    }
}

#[test]
fn known_levels_get_their_verdicts() {
    for (case, picture, par) in [
        ("no box", "#R", Some(0)),
        ("no door", "r.G", None),
        ("walled in", "r#R", None),
        ("each in the other's way", "Rg.rG", None),
        ("nothing to stop against", "#R# r..", None),
        ("a helper to stop against", "#R#. r.gG", Some(3)),
    ] {
        assert_eq!(proved_par(&level(picture)), par, "{case}");
        assert_eq!(plain_search::fewest_moves(&level(picture), 1000), Ok(par), "{case}");
    }
}

#[test]
fn boxes_of_one_colour_are_alike_however_many_there_are() {
    let queues = format!("{}R ", "r".repeat(12)).repeat(10);
    assert_eq!(proved_par(&level(&queues)), Some(120));
}

#[test]
fn the_far_corner_of_the_largest_grid_can_be_reached() {
    assert_eq!(proved_par(&Level::from_code("v1-50-50-y2498oY").unwrap()), Some(2));
}

#[test]
fn a_search_that_is_stopped_is_undecided_and_never_unsolvable() {
    let hard = puzzle::rules::shipped_levels().pop().unwrap();
    let mut at_least = 0;
    let verdict = solve(&hard.level, |effort| {
        at_least = effort.at_least as usize;
        false
    });
    assert_eq!(verdict, Verdict::Undecided);
    assert!((1..=hard.par).contains(&at_least));
}
