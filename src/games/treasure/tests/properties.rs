//! What holds for every tomb.

use kit::geometry::Point;
use proptest::collection::vec;
use proptest::prelude::*;
use treasure::rules::{Aim, Deed, Kind, Recording, Simulation, Tomb, link};

use crate::harness::seeded;

/// Anywhere near the canvas, or on a coarse grid, where ties and shared places are common.
fn place() -> impl Strategy<Value = Point> {
    let grid = (0..8, 0..8).prop_map(|(x, y)| Point::new(f64::from(x * 25), f64::from(y * 50)));
    prop_oneof![grid, (-200.0..1200.0, -200.0..900.0).prop_map(|(x, y)| Point::new(x, y))]
}

fn tombs() -> impl Strategy<Value = Tomb> {
    (place(), -10..25, vec(place(), 0..12), vec(place(), 0..12), proptest::option::weighted(0.7, place())).prop_map(
        |(player, energy, zombies, sandwiches, treasure)| Tomb { player, energy, zombies, sandwiches, treasure },
    )
}

/// The nearest of those left, by looking at every one.
fn nearest(left: &[Option<Point>], from: Point) -> Option<(usize, Point, f64)> {
    let all = left.iter().enumerate().filter_map(|(index, at)| at.map(|at| (index, at, from.distance(at))));
    let least = all.clone().map(|(.., away)| away).reduce(f64::min)?;
    all.into_iter().find(|&(.., away)| away <= least + 1e-9)
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn every_run_ends_and_every_step_is_ten_pixels(tomb in tombs()) {
        // No walk is longer than 200 steps, and there is one for each meal, shot and hit.
        let ticks: Vec<_> = Simulation::new(&tomb).take(2 * 200 * tomb.population()).collect();
        let (last, earlier) = ticks.split_last().unwrap();
        prop_assert!(last.ending.is_some() && last.from == last.to);
        for (tick, next) in earlier.iter().zip(&ticks[1..]) {
            let (_, target) = tick.step.unwrap();
            let away = tick.from.distance(target);
            let stride = if away < 1e-9 { 0.0 } else { 10.0 };
            prop_assert!((tick.from.distance(tick.to) - stride).abs() < 1e-9);
            prop_assert!((tick.to.distance(target) - (away - stride).abs()).abs() < 1e-9, "not a straight line");
            prop_assert!(tick.shot.is_none_or(|shot| shot.at.x.is_finite() && shot.at.y.is_finite()));
            prop_assert!(tick.ending.is_none() && tick.to == next.from);
        }
    }

    #[test]
    fn every_choice_agrees_with_a_search_of_everything(tomb in tombs()) {
        let [mut zombies, mut sandwiches] =
            [&tomb.zombies, &tomb.sandwiches].map(|places| places.iter().copied().map(Some).collect::<Vec<_>>());
        let mut is_flying = false;
        for tick in Simulation::new(&tomb) {
            let Some((aim, target)) = tick.step else { break };
            let within = |left: &[_], reach: f64| nearest(left, tick.from).filter(|found| found.2 < reach - 1e-9);
            let may_fire = tomb.treasure.is_some() && !is_flying && within(&zombies, 150.0).is_some();
            let meal = within(&sandwiches, 50.0).map(|(index, ..)| index);
            prop_assert_eq!(tick.deed, meal.map(Deed::Ate).or(may_fire.then_some(Deed::Fired)));
            prop_assert!(tomb.treasure.is_some() || within(&zombies, 50.0).is_none());
            meal.into_iter().for_each(|index| sandwiches[index] = None);
            let wanted = nearest(if aim == Aim::Sandwich { &sandwiches } else { &zombies }, tick.from);
            prop_assert_eq!(Some(target), wanted.map(|found| found.1).or(tomb.treasure));
            tick.removed().filter(|piece| piece.kind == Kind::Zombie).for_each(|piece| zombies[piece.index] = None);
            is_flying = tick.shot.is_some_and(|shot| shot.hit.is_none());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_trace_opens_with_her_place_and_energy_as_read_however_it_is_cut(tomb in tombs(), cut: prop::sample::Index) {
        let recording = Recording::of(tomb.clone());
        let end = recording.ticks().len();
        let (whole, cut) = (recording.trace(0..end), cut.index(end + 1));
        prop_assert_eq!(&whole[0], &format!("{},{}", tomb.player, tomb.energy));
        prop_assert_eq!([recording.trace(0..cut), recording.trace(cut..end)].concat(), whole);
    }

    #[test]
    fn a_file_and_a_link_keep_every_bit(tomb in tombs()) {
        prop_assert_eq!(&Tomb::read(tomb.to_csv().as_bytes()).unwrap(), &tomb);
        prop_assert_eq!(&link::decode(&link::encode(&tomb)).unwrap(), &tomb);
    }

    #[test]
    fn a_link_that_was_cut_short_is_refused(tomb in tombs(), cut: prop::sample::Index) {
        let code = link::encode(&tomb);
        prop_assert!(link::decode(&code[..cut.index(code.len())]).is_err());
    }
}
