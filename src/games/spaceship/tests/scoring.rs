use proptest::prelude::*;
use spaceship::rules::{Ending, Facing, Motion, Shot};

use super::*;
use crate::harness::seeded;

fn endings(game: &Game) -> Vec<Ending> {
    game.effects.iter().map(|effect| effect.ending).collect()
}

#[test]
fn a_shot_bursts_the_nearest_enemy_for_one_point() {
    let mut game = new_game();
    let [far, near] = [203.0, 200.0].map(|ahead| grown_at(game.ship.muzzle() + Point::new(ahead, 0.0)));
    game.enemies = vec![far, near];
    game.step(FIRE);
    assert_eq!(play(&mut game, IDLE, 30), [Event::Burst]);
    assert_eq!((game.outcome().score(), game.shots.len(), endings(&game)), (1, 0, vec![Ending::Burst]));
    assert_eq!((game.effects[0].at, game.enemies[0].centre()), (near.centre(), far.centre()));
}

#[test]
fn two_shots_at_one_enemy_score_once() {
    let mut game = new_game();
    let at = Point::new(600.0, 200.0);
    game.enemies.push(grown_at(at));
    game.shots = vec![Shot { motion: Motion::resting(at), facing: Facing::Right }; 2];
    game.step(IDLE);
    assert_eq!((game.outcome().score(), game.shots.len()), (1, 1));
}

#[test]
fn a_touch_on_any_side_costs_one_point_once_even_below_zero() {
    for (touching, away) in [
        (Point::new(75.0, 6.0), Point::new(1.0, 0.0)),
        (Point::new(-75.0, 6.0), Point::new(-1.0, 0.0)),
        (Point::new(0.0, -52.0), Point::new(0.0, -1.0)),
        (Point::new(0.0, 47.0), Point::new(0.0, 1.0)),
    ] {
        let mut game = new_game();
        game.enemies.push(grown_at(game.ship.centre() + touching + away));
        assert_eq!(play(&mut game, IDLE, 10), [], "a pixel clear of {touching:?}");
        game.enemies.push(grown_at(game.ship.centre() + touching));
        assert_eq!(play(&mut game, IDLE, 30), [Event::Crashed], "{touching:?}");
        assert_eq!((game.outcome().score(), endings(&game)), (-1, vec![Ending::Crash]));
    }
}

#[test]
fn an_enemy_that_is_shot_as_it_touches_counts_for_the_player() {
    let mut game = new_game();
    game.enemies.push(grown_at(game.ship.muzzle()));
    assert_eq!(game.step(FIRE), [Event::Fired, Event::Burst]);
}

#[test]
fn an_enemy_waiting_at_any_side_can_be_shot() {
    for (side, share, route) in [
        (Side::Top, 1.0, push(0.0, -1.0)),
        (Side::Bottom, 1.0, push(0.0, 1.0)),
        (Side::Right, 0.5, IDLE),
        (Side::Left, 0.5, push(-0.1, 0.0)),
    ] {
        let (mut game, enemy) = (new_game(), Enemy { age: 540, ..Enemy::new(Field::WIDE, side, share, 0.5) });
        game.enemies.push(enemy);
        play(&mut game, Steering { fire: true, ..route }, 150);
        assert!(game.enemies.iter().all(|left| left.root != enemy.root) && game.outcome().crashes == 0, "{side:?}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_fast_shot_cannot_pass_through_a_small_enemy(before in 13.0..900.0, after in 13.0..900.0, off in -20.0..20.0_f64) {
        let enemy = enemy_at(Point::new(400.0, 300.0), 0);
        let motion = Motion { from: Point::new(400.0 - before, 300.0 + off), to: Point::new(400.0 + after, 300.0 + off) };
        let hit = Shot { motion, facing: Facing::Right }.first_hit(&[enemy]);
        prop_assert_eq!(hit.is_some(), off.abs() <= 5.0 + Shot::RADIUS);
    }
}
