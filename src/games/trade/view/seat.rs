//! One player's view of the world, and the way to act in it.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::session::Session;
use crate::games::trade::rules::{Action, Millis, Player, PlayerId, World};
use crate::platform::clock;

/// The session as a property. It changes inside, so it never equals what was drawn before.
#[derive(Clone)]
pub struct Live(pub Rc<Session>);

impl PartialEq for Live {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Deref for Live {
    type Target = Rc<Session>;

    fn deref(&self) -> &Rc<Session> {
        &self.0
    }
}

#[derive(Clone, PartialEq)]
pub struct Seat {
    pub session: Live,
    pub world: Rc<World>,
    pub me: PlayerId,
}

impl Seat {
    pub fn player(&self) -> &Player {
        &self.world[self.me]
    }

    /// Sends lines as if they were typed.
    pub fn send(&self, lines: Vec<String>) {
        let (player, seen) = (self.player().name.clone(), self.world.revision);
        self.session.post(lines.into_iter().map(move |text| Action::Line { player: player.clone(), text, seen }));
    }

    /// Sends commands, having first put aside any question that would take them for its answer.
    pub fn command(&self, lines: Vec<String>) {
        self.send(self.player().question.map(|_| "cancel".into()).into_iter().chain(lines).collect());
    }

    /// A handler that sends one command.
    pub fn tap(&self, line: impl Into<String>) -> Callback<MouseEvent> {
        let (seat, line) = (self.clone(), line.into());
        Callback::from(move |_| seat.command(vec![line.clone()]))
    }

    /// A handler that gives the screen to another of its players.
    pub fn pass_to(&self, player: PlayerId) -> Callback<MouseEvent> {
        let (session, name) = (self.session.clone(), self.world[player].name.clone());
        Callback::from(move |_| session.pass_to(Some(name.clone())))
    }

    /// How long it is until a time of the world's.
    pub fn until(&self, time: Millis) -> Millis {
        time.saturating_sub(self.world.time_at(clock::milliseconds()))
    }
}
