//! Swingy: its rules, its database, its console and the terminal game.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

mod game;
#[path = "../../../../tests/support/harness.rs"]
mod harness;

mod battle;
mod console;
mod mission;
mod player;
mod store;

use kit::geometry::Compass;
use swingy::rules::{Action, Class, Hero, Level, Species, Villain};

use game::Game;

/// A hero on an island with no villains.
fn alone(class: Class, luck: u64) -> Hero {
    let mut hero = player::recruit(class, luck);
    hero.act(Action::Start).unwrap();
    hero.mission.as_mut().unwrap().villains.clear();
    hero
}

/// A hero who has stepped north into a villain of the first level.
fn meeting(class: Class, species: Species, luck: u64) -> Hero {
    let mut hero = alone(class, luck);
    let mission = hero.mission.as_mut().unwrap();
    mission.villains.insert(mission.position.step(Compass::North), Villain::new(species, Level(1)));
    hero.act(Action::Move(Compass::North)).unwrap();
    hero
}
