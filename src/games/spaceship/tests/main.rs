//! The rules of Spaceship.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../../tests/support/harness.rs"]
mod harness;

mod enemy;
mod game;
mod records;
mod scoring;
mod ship;

use kit::geometry::Point;
use spaceship::rules::{Enemy, Event, Field, Game, Length, Setup, Side, Steering};

const IDLE: Steering = Steering { push: Point::new(0.0, 0.0), fire: false };
const FIRE: Steering = Steering { fire: true, ..IDLE };

fn push(x: f64, y: f64) -> Steering {
    Steering { push: Point::new(x, y), fire: false }
}

fn setup(seed: u64) -> Setup {
    Setup { seed, length: Length::One, field: Field::WIDE, crowd: 0 }
}

fn new_game() -> Game {
    Game::new(setup(7))
}

fn play(game: &mut Game, steering: Steering, steps: u32) -> Vec<Event> {
    (0..steps).flat_map(|_| game.step(steering)).collect()
}

/// An enemy of this age, put with its centre anywhere.
fn enemy_at(centre: Point, age: u32) -> Enemy {
    let enemy = Enemy { side: Side::Left, root: centre, goal: centre, age };
    Enemy { root: centre - Point::new(enemy.radius(), 0.0), ..enemy }
}

/// A fully grown enemy that stays where it is put.
fn grown_at(centre: Point) -> Enemy {
    enemy_at(centre, 300)
}
