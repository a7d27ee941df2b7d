use std::collections::BTreeSet;

use base::versioned;
use puzzle::rules::{Difficulty, Progress, shipped_levels, stars};

use super::proved_par;

#[test]
fn thirty_levels_rise_from_one_move_to_over_twenty() {
    let levels = shipped_levels();
    assert_eq!(levels.iter().map(|level| level.name).collect::<BTreeSet<_>>().len(), 30);
    assert!(levels.is_sorted_by_key(|level| level.par));
    assert_eq!((levels[0].par, levels[29].par), (1, 30));
}

#[test]
fn the_solver_proves_every_par() {
    for shipped in shipped_levels() {
        assert_eq!(proved_par(&shipped.level), Some(shipped.par), "{}", shipped.name);
    }
}

#[test]
fn each_seed_makes_its_own_solvable_level_of_the_difficulty_asked() {
    for recipe in Difficulty::ALL.map(Difficulty::recipe) {
        let levels = [0, 6, 7].map(|seed| recipe.generate(seed));
        for level in &levels {
            assert!(recipe.par.contains(&proved_par(level).unwrap()));
            assert_eq!(level.census().boxes, recipe.boxes);
        }
        assert_ne!(levels[0], levels[1]);
        assert_eq!(recipe.generate(0), levels[0]);
    }
}

#[test]
fn stars_fall_as_the_moves_pass_par() {
    assert_eq!([10, 11, 17, 18, 500].map(|moves| stars(moves, 10)), [3, 2, 2, 1, 1]);
}

#[test]
fn progress_keeps_the_best_of_every_tab() {
    let levels = shipped_levels();
    let mut progress: Progress = versioned::decode(r#"{"version":1,"data":{"First slide":1}}"#).unwrap();
    let mut other = Progress::default();
    other.record(levels[0].name, 9);
    other.record(levels[1].name, 3);
    progress.merge(&other);
    assert_eq!([0, 1, 2].map(|index| progress.stars(&levels[index])), [3, 2, 0]);
}
