//! One player's view of the world, and the way to act in it.

use std::ops::Deref;
use std::rc::Rc;

use web::platform::clock;
use yew::prelude::*;

use super::caution::{Caution, illustrated};
use super::parts::picture;
use super::session::Session;
use crate::rules::{Action, Millis, Player, PlayerId, World};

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
    /// Puts a question to the player.
    pub ask: Callback<Caution>,
}

impl Seat {
    pub fn player(&self) -> &Player {
        &self.world[self.me]
    }

    /// Sends a line that was typed.
    pub fn type_in(&self, text: String) {
        self.session.post([Action::Line { player: self.player().name.clone(), text, seen: self.world.revision }]);
    }

    /// Something that sends a button's commands, as of the world that is on the screen now.
    pub fn commands(&self, lines: Vec<String>) -> Callback<()> {
        let session = self.session.clone();
        let tap = |text| Action::Tap { player: self.player().name.clone(), text, seen: self.world.revision };
        let taps: Vec<_> = lines.into_iter().map(tap).collect();
        Callback::from(move |()| session.post(taps.clone()))
    }

    /// A handler that sends one command.
    pub fn tap(&self, line: impl Into<String>) -> Callback<MouseEvent> {
        self.commands(vec![line.into()]).reform(drop)
    }

    /// A handler that asks first.
    pub fn tap_with(&self, caution: Caution) -> Callback<MouseEvent> {
        self.ask.reform(move |_| caution.clone())
    }

    /// Something that leaves the room or the game, having asked if that would end a deal.
    pub fn leaving(&self, go_ahead: Callback<()>) -> Callback<()> {
        let has_offer = self.world.offers.iter().any(|offer| [offer.from, offer.to].contains(&self.me));
        let (deal, sign, words) = match self.world.trade_of(self.me) {
            Some(_) => ("trade", "handshake", "The trade will end, and nothing will be swapped."),
            None if has_offer => ("offer", "gift", "The gift will go back to its owner."),
            None => return go_ahead,
        };
        let words = illustrated(picture(sign), words.into());
        let caution = Caution { title: format!("Leave the {deal}?"), words, no: "Stay", yes: "Leave", go_ahead };
        self.ask.reform(move |()| caution.clone())
    }

    /// A handler that sends one command that leaves.
    pub fn tap_to_leave(&self, line: impl Into<String>) -> Callback<MouseEvent> {
        self.leaving(self.commands(vec![line.into()])).reform(drop)
    }

    /// A handler that gives the screen to another of its players.
    pub fn pass_to(&self, player: PlayerId) -> Callback<MouseEvent> {
        let session = self.session.clone();
        let name = self.world[player].name.clone();
        Callback::from(move |_| session.pass_to(Some(name.clone())))
    }

    /// How long it is until a time of the world's.
    pub fn until(&self, time: Millis) -> Millis {
        time.saturating_sub(self.world.time_at(clock::milliseconds()))
    }
}
