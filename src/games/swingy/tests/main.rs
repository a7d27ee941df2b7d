//! Swingy: its rules, its database, its console and the terminal game.

#[path = "../../support/swingy_player.rs"]
mod player;

mod battle;
mod console;
mod mission;
mod store;
mod terminal;

use hoa_hari::geometry::Compass;
use hoa_hari::swingy::console::{Dialogue, Input, perform};
use hoa_hari::swingy::controller::Controller;
use hoa_hari::swingy::rules::{Action, Class, Hero, Level, Species, Villain};
use hoa_hari::swingy::store::Store;

/// A console game on a database in memory.
struct Game {
    controller: Controller,
    dialogue: Dialogue,
    store: Store,
}

impl Game {
    fn new(seed: u64) -> Self {
        Self { controller: Controller::new(seed), dialogue: Dialogue::default(), store: Store::empty().unwrap() }
    }

    /// A game in which Aroha has just set out.
    fn started(seed: u64) -> Self {
        let mut game = Self::new(seed);
        game.enter("new Aroha knight");
        game.enter("start");
        game
    }

    /// Types a line, and returns the answer.
    fn enter(&mut self, line: &str) -> String {
        let lines = match self.dialogue.read(&self.controller, line) {
            Input::Command(command) => perform(&mut self.controller, &mut self.store, command),
            Input::Answered(lines) => lines,
            Input::Shell(shell) => return format!("{shell:?}"),
        };
        lines.into_iter().map(|line| line.text + "\n").collect()
    }

    fn hero(&self) -> &Hero {
        self.controller.hero().unwrap()
    }
}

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
