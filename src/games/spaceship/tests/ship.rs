use proptest::prelude::*;
use spaceship::rules::{Facing, Motion, animation};

use super::*;
use crate::harness::seeded;

#[test]
fn it_flies_in_eight_directions_at_one_speed() {
    for (x, y) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let (mut game, steering) = (new_game(), push(x.into(), y.into()));
        play(&mut game, steering, 20);
        let expected = Field::WIDE.centre() + steering.push * (100.0 / steering.push.length());
        assert!((game.ship.centre() - expected).length() < 1e-9, "{x}, {y}");
    }
}

#[test]
fn it_stops_at_the_edges_and_under_the_branches() {
    let mut game = new_game();
    play(&mut game, push(-1.0, -1.0), 300);
    assert_eq!(game.ship.centre(), Point::new(50.0, 70.0 + 27.0));
    play(&mut game, push(1.0, 1.0), 300);
    assert_eq!(game.ship.centre(), Point::new(800.0 - 50.0, 500.0 - 27.0));
}

#[test]
fn only_moving_sideways_turns_it_and_shots_fly_the_way_it_faces() {
    let mut game = new_game();
    for (steering, facing, sign) in [
        (push(-1.0, 0.0), Facing::Left, -1.0),
        (push(0.0, 1.0), Facing::Left, -1.0),
        (push(0.3, -1.0), Facing::Right, 1.0),
        (IDLE, Facing::Right, 1.0),
    ] {
        play(&mut game, steering, 15);
        game.step(FIRE);
        let Motion { from, to } = game.shots.last().unwrap().motion;
        assert_eq!((game.ship.facing, game.ship.turn), (facing, sign));
        assert_eq!(from, game.ship.centre() + Point::new(50.0 * sign, 6.0));
        assert_eq!(((to.x - from.x).round(), to.y), (14.0 * sign, from.y));
    }
}

#[test]
fn a_shot_keeps_its_way_when_the_ship_turns_and_goes_when_out_of_sight() {
    let mut game = new_game();
    game.step(FIRE);
    play(&mut game, push(-1.0, 0.0), 9);
    assert_eq!(game.shots[0].motion.to.x, 450.0 + 140.0);
    play(&mut game, IDLE, 20);
    assert_eq!(game.shots, []);
}

#[test]
fn a_held_trigger_fires_four_times_a_second_and_an_early_tap_is_not_lost() {
    let shots = |events: Vec<Event>| events.into_iter().filter(|&event| event == Event::Fired).count();
    assert_eq!(shots(play(&mut new_game(), FIRE, 120)), 8);
    let mut game = new_game();
    let taps = [(FIRE, 1), (IDLE, 2), (FIRE, 1), (IDLE, 60)];
    assert_eq!(taps.map(|(steering, steps)| shots(play(&mut game, steering, steps))), [1, 0, 0, 1]);
}

#[test]
fn it_follows_a_finger_and_settles_without_spinning() {
    let (mut game, finger) = (new_game(), Point::new(203.0, 391.0));
    for _ in 0..120 {
        game.step(Steering { push: game.ship.push_towards(finger), fire: false });
        assert_eq!(game.ship.facing, Facing::Left);
    }
    assert_eq!(game.ship.push_towards(finger), Point::default());
    assert!((game.ship.centre() - finger).length() < 15.0);
}

#[test]
fn its_tail_and_searchlights_move_and_each_lamp_flashes_once_a_second() {
    let moments = || (0..=600).map(|step| f64::from(step) / 60.0 + 0.001);
    let sweep = |angle: &dyn Fn(f64) -> f64| {
        moments().map(angle).fold(f64::MIN, f64::max) - moments().map(angle).fold(f64::MAX, f64::min)
    };
    assert!(sweep(&animation::tail) > 0.5);
    assert!((0..2).all(|light| sweep(&|seconds| animation::searchlights(seconds)[light]) > 0.5));
    for lamp in 0..animation::LAMPS {
        let lit: Vec<_> = moments().map(|seconds| animation::lamp(lamp, seconds) > 0.5).collect();
        assert_eq!(lit.windows(2).filter(|pair| pair == &[false, true]).count(), 10);
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn no_steering_takes_it_out_of_bounds_or_over_its_speed(
        moves in prop::collection::vec((-3.0..3.0, -3.0..3.0, 1..200_u32), 1..12),
        is_tall: bool,
    ) {
        let field = if is_tall { Field::TALL } else { Field::WIDE };
        let mut game = Game::new(Setup { field, ..setup(0) });
        for steering in moves.into_iter().flat_map(|(x, y, steps)| (0..steps).map(move |_| push(x, y))) {
            game.step(steering);
            let Motion { from, to } = game.ship.motion;
            prop_assert!(to.x >= 50.0 && to.x <= field.width - 50.0 && to.y >= 97.0 && to.y <= field.height - 27.0);
            prop_assert!((to - from).length() < 5.000_001);
        }
    }
}
