use std::collections::HashSet;

use proptest::prelude::*;
use spaceship::rules::{Colour, Shading, Stage};

use super::*;
use crate::harness::seeded;

const LIGHT: Colour = Colour([173, 216, 230]);
const BLUE: Colour = Colour([0, 0, 255]);

fn aged(age: u32) -> Enemy {
    Enemy { age, ..Enemy::new(Field::WIDE, Side::Left, 0.0, 1.0) }
}

#[test]
fn each_stage_starts_on_its_second() {
    let stages = [Stage::Growing, Stage::Turning, Stage::Waiting, Stage::Crossing, Stage::Leaving];
    for (pair, second) in stages.windows(2).zip([5, 9, 12, 18]) {
        assert_eq!([aged(second * 60 - 1).stage(), aged(second * 60).stage()], pair);
    }
}

#[test]
fn it_grows_from_5_to_25_px_in_five_seconds() {
    assert_eq!([0, 75, 150, 300, 540, 1100].map(|age| aged(age).radius()), [5.0, 10.0, 15.0, 25.0, 25.0, 25.0]);
}

#[test]
fn it_turns_blue_diagonally_between_five_and_nine_seconds() {
    for (age, upper_left, lower_right) in [
        (0, LIGHT, LIGHT),
        (300, LIGHT, LIGHT),
        (380, Colour([87, 108, 243]), LIGHT),
        (460, BLUE, Colour([87, 108, 243])),
        (540, BLUE, BLUE),
        (1100, BLUE, BLUE),
    ] {
        assert_eq!(aged(age).shading(), Shading { upper_left, lower_right }, "at step {age}");
    }
    assert_eq!([LIGHT, BLUE].map(|colour| colour.to_string()), ["#add8e6", "#0000ff"]);
}

#[test]
fn its_colour_changes_in_every_step_of_turning_and_never_jumps() {
    let green = |age| {
        let Shading { upper_left, lower_right } = aged(age).shading();
        i32::from(upper_left.0[1]) + i32::from(lower_right.0[1])
    };
    assert!((300..540).all(|age| (1..=4).contains(&(green(age) - green(age + 1)))));
}

#[test]
fn it_waits_at_its_side_and_then_crosses_in_six_seconds() {
    let places = [0, 300, 540, 720, 900, 1080].map(|age| aged(age).centre()).map(|centre| (centre.x, centre.y));
    assert_eq!(places, [(5.0, 95.0), (25.0, 95.0), (25.0, 95.0), (25.0, 95.0), (400.0, 285.0), (775.0, 475.0)]);
}

#[test]
fn it_is_removed_only_when_it_is_out_of_sight() {
    for side in Side::ALL {
        let (mut game, enemy) = (new_game(), Enemy::new(Field::WIDE, side, 0.1, 0.1));
        game.enemies.push(enemy);
        let mut last_seen = enemy;
        while let Some(&seen) = game.enemies.iter().find(|seen| seen.root == enemy.root) {
            last_seen = seen;
            game.step(IDLE);
        }
        let Point { x, y } = Enemy { age: last_seen.age + 1, ..enemy }.centre();
        assert!((1080..1260).contains(&last_seen.age), "{side:?}: {}", last_seen.age);
        assert!(!(-25.0..=825.0).contains(&x) || !(-25.0..=525.0).contains(&y), "{side:?}: {x}, {y}");
    }
}

/// Every enemy of a game as it appears, with the step in which it does and the game at that moment.
fn arrivals(setup: Setup, steering: Steering) -> Vec<(u32, Enemy, Game)> {
    let (mut game, mut seen) = (Game::new(setup), Vec::new());
    while !game.is_over() {
        game.step(steering);
        seen.extend(
            game.enemies.last().filter(|enemy| enemy.age == 0).map(|&enemy| (game.steps(), enemy, game.clone())),
        );
    }
    seen
}

#[test]
fn enemies_appear_at_different_points_of_all_four_sides() {
    let all = arrivals(setup(1), IDLE);
    let on = |side| all.iter().filter(move |(_, enemy, _)| enemy.side == side).map(|(_, enemy, _)| enemy.root);
    assert!(Side::ALL.into_iter().all(|side| on(side).count() > 3));
    assert!(on(Side::Top).all(|root| root.y == 70.0) && on(Side::Bottom).all(|root| root.y == 500.0));
    assert!(on(Side::Left).all(|root| root.x == 0.0) && on(Side::Right).all(|root| root.x == 800.0));
    let points: HashSet<_> = all.iter().map(|(_, enemy, _)| format!("{:?}", enemy.root)).collect();
    assert_eq!(points.len(), all.len());
}

#[test]
fn four_arrive_within_two_seconds_and_then_the_pace_rises_gently() {
    for length in [Length::One, Length::Six] {
        let steps: Vec<_> = arrivals(Setup { length, ..setup(1) }, IDLE).iter().map(|(step, ..)| *step).collect();
        assert_eq!(steps[..4], [1, 31, 61, 91]);
        let gaps: Vec<_> = steps[3..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.windows(2).all(|pair| (pair[1]..=pair[1] + 2).contains(&pair[0])), "{gaps:?}");
        assert!(gaps[0] >= 100 && gaps[gaps.len() - 1] <= 50, "{gaps:?}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn none_appears_on_top_of_the_ship(seed: u64, x in -1.0..1.0, y in -1.0..1.0, is_tall: bool) {
        let field = if is_tall { Field::TALL } else { Field::WIDE };
        for (_, enemy, game) in arrivals(Setup { field, ..setup(seed) }, push(x, y)) {
            prop_assert!(!game.ship.touches(enemy.centre(), 60.0));
        }
    }
}
