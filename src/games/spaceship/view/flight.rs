//! A game joined to its canvas and its speaker: the work of one frame.

use kit::platform::audio::Speaker;
use kit::platform::canvas::Canvas;
use kit::steps::Frame;
use web::platform::page;
use web::ui::Shared;

use super::art::Art;
use super::controls::Controls;
use super::paint::Painter;
use super::sounds;
use crate::rules::{Commentary, Game, Message, Outcome, Setup};

/// What the page shows around the canvas. The page renders again only when this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub outcome: Outcome,
    pub seconds_left: u32,
    pub message: Option<Message>,
    pub is_over: bool,
}

pub struct Flight {
    game: Game,
    commentary: Commentary,
    art: Shared<Art>,
    speaker: Shared<Speaker>,
    is_calm: bool,
}

impl Flight {
    pub fn new(setup: Setup, art: Shared<Art>, speaker: Shared<Speaker>) -> Self {
        let is_calm = page::prefers_reduced_motion();
        Self { game: Game::new(setup), commentary: Commentary::new(setup.length), art, speaker, is_calm }
    }

    pub fn status(&self) -> Status {
        Status {
            outcome: self.game.outcome(),
            seconds_left: self.game.seconds_left(),
            message: self.commentary.message(),
            is_over: self.game.is_over(),
        }
    }

    /// Takes the frame's steps, and plays each kind of sound that they made once.
    pub fn advance(&mut self, frame: Frame, controls: &Controls) {
        let mut heard = Vec::new();
        for _ in 0..frame.steps {
            let events = self.game.step(controls.read(&self.game.ship));
            self.commentary.step(&events);
            for event in events {
                if !heard.contains(&event) {
                    heard.push(event);
                    self.speaker.play(&sounds::of(event, self.game.outcome().bursts));
                }
            }
        }
    }

    pub fn draw(&self, canvas: &Canvas, blend: f64) {
        Painter::begin(canvas, &self.art, &self.game, blend, self.is_calm).paint();
    }
}
