//! One tab's game: the controller, its database, and the story so far. Both views draw its [`State`].

use std::rc::Rc;

use kit::transcript::{Line, Transcript, Voice};
use web::platform::{files, location, page};

use super::seat::Seat;
use super::shelf::{Shelf, Unsaved};
use crate::console::{self, Dialogue, Input, Shell};
use crate::controller::{Command, Controller, Refusal};
use crate::rules::{Event, Hero};
use crate::store::Store;

/// What the page asks of the session.
pub enum Request {
    /// Take up where this tab left off.
    Resume,
    /// From the pictures.
    Command(Command),
    /// From the console.
    Typed(String),
    /// The battle has been shown.
    Watched,
    /// Another tab has saved.
    Refresh,
    Export,
    /// Replace the database with this file, or with the game in memory.
    Replace(Option<Rc<[u8]>>),
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub controller: Controller,
    pub dialogue: Dialogue,
    pub transcript: Rc<Transcript>,
    /// What the last turn brought.
    pub events: Vec<Event>,
    /// The hero as they went into a battle that the pictures have yet to show.
    pub before_battle: Option<Rc<Hero>>,
    pub refusal: Option<Refusal>,
    pub unsaved: Option<Unsaved>,
}

pub struct Session {
    shelf: Shelf,
    pub state: State,
}

impl Session {
    pub fn new(shelf: Shelf, seed: u64) -> Self {
        let controller = Controller::new(seed);
        let transcript = Rc::default();
        let state = State {
            controller,
            dialogue: Dialogue::default(),
            transcript,
            events: Vec::new(),
            before_battle: None,
            refusal: None,
            unsaved: None,
        };
        Self { shelf, state }
    }

    pub async fn handle(&mut self, request: Request) {
        match request {
            Request::Resume => self.resume().await,
            Request::Command(command) => self.click(command).await,
            Request::Typed(line) => self.enter(line).await,
            Request::Watched => self.state.before_battle = None,
            Request::Refresh => self.refresh().await,
            Request::Export => self.export().await,
            Request::Replace(file) => self.replace(file).await,
        }
        self.state.unsaved = self.shelf.unsaved().cloned();
        Seat::note(self.state.controller.hero());
    }

    async fn resume(&mut self) {
        let controller = &mut self.state.controller;
        let take_seat = |store: &mut Store| {
            controller.refresh(store)?;
            let command = Seat::find(controller.roster()).map_or(Command::Heroes, |hero| Command::Select(hero.id));
            controller.execute(store, command)
        };
        // A failure leaves the player at the list.
        let _ = self.shelf.with(take_seat).await;
        self.say(console::welcome(&self.state.controller));
    }

    /// The console tells the whole story, whichever view it was played in.
    async fn click(&mut self, command: Command) {
        self.state.dialogue = Dialogue::default();
        if let Command::Act(action) = command {
            self.say([Voice::Typed.says(console::spelling(action))]);
        }
        let hero = self.state.controller.hero().cloned();
        let asked = console::situation(&self.state.controller);
        let is_edit = matches!(command, Command::Draft(_));
        let lines = self.execute(command).await;
        if !is_edit || console::situation(&self.state.controller) != asked {
            self.say(lines);
        }
        if self.state.refusal.is_none() && self.state.events.iter().any(|event| matches!(event, Event::Fought(..))) {
            self.state.before_battle = hero.map(Rc::new);
        }
    }

    async fn enter(&mut self, line: String) {
        let input = self.state.dialogue.read(&self.state.controller, &line);
        self.say([Voice::Typed.says(line.chars().take(200).collect::<String>())]);
        match input {
            Input::Command(command) => {
                let lines = self.execute(command).await;
                self.say(lines);
            }
            Input::Answered(lines) => self.say(lines),
            Input::Shell(Shell::Gui) => location::go("#/swingy/gui"),
            Input::Shell(Shell::Quit) => location::go("#/games"),
            Input::Shell(Shell::Export) => self.export().await,
            Input::Shell(Shell::Import) => {
                self.say([Voice::Plain.says("Press Import heroes, below, and choose the file.")]);
                page::focus(".swingy [type=file]");
            }
        }
    }

    async fn execute(&mut self, command: Command) -> Vec<Line> {
        let result = self.shelf.with(|store| self.state.controller.execute(store, command.clone())).await;
        let lines = console::outcome(&self.state.controller, &command, &result);
        self.state.refusal = result.as_ref().err().cloned();
        if !matches!(result, Err(Refusal::NotNow(_))) {
            (self.state.events, self.state.before_battle) = (result.unwrap_or_default(), None);
        }
        lines
    }

    async fn refresh(&mut self) {
        if self.shelf.with(|store| self.state.controller.refresh(store)).await == Ok(true) {
            (self.state.events, self.state.before_battle) = (Vec::new(), None);
            self.state.refusal = self.state.controller.hero().is_none().then_some(Refusal::Replaced);
            let news = self.state.refusal.clone().unwrap_or(Refusal::PlayedElsewhere);
            self.say([Voice::Quiet.says(news.to_string())]);
            self.say(console::situation(&self.state.controller));
        }
    }

    async fn export(&mut self) {
        self.refresh().await;
        files::download("swingy.sqlite", "application/vnd.sqlite3", self.shelf.bytes());
        self.say([Voice::Good.says("Your heroes are in your downloads, as swingy.sqlite.")]);
    }

    async fn replace(&mut self, file: Option<Rc<[u8]>>) {
        let file = file.unwrap_or_else(|| self.shelf.bytes().into());
        match self.shelf.replace(&file).await {
            Ok(()) => {
                let lines = self.execute(Command::Heroes).await;
                self.say([Voice::Heading.says("Your heroes")].into_iter().chain(lines));
            }
            Err(why) => self.state.refusal = Some(why.into()),
        }
    }

    fn say(&mut self, lines: impl IntoIterator<Item = Line>) {
        Rc::make_mut(&mut self.state.transcript).extend(lines);
    }
}
