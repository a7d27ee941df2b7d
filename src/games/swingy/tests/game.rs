//! A console game to play in tests.

use swingy::console::{Dialogue, Input, perform};
use swingy::controller::Controller;
use swingy::rules::Hero;
use swingy::store::Store;

/// A console game on a database in memory.
pub struct Game {
    pub controller: Controller,
    pub dialogue: Dialogue,
    pub store: Store,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        Self { controller: Controller::new(seed), dialogue: Dialogue::default(), store: Store::empty().unwrap() }
    }

    /// A game in which Aroha has just set out.
    pub fn started(seed: u64) -> Self {
        let mut game = Self::new(seed);
        game.enter("new Aroha knight");
        game.enter("start");
        game
    }

    /// Types a line, and returns the answer.
    pub fn enter(&mut self, line: &str) -> String {
        let lines = match self.dialogue.read(&self.controller, line) {
            Input::Command(command) => perform(&mut self.controller, &mut self.store, command),
            Input::Answered(lines) => lines,
            Input::Shell(shell) => return format!("{shell:?}"),
        };
        lines.into_iter().map(|line| line.text + "\n").collect()
    }

    pub fn hero(&self) -> &Hero {
        self.controller.hero().unwrap()
    }
}
