//! What a screen can ask of the world. Requests are plain data, so anything can carry them.

use kit::transcript::Voice;
use serde::{Deserialize, Serialize};

use super::item::unnumbered;
use super::words::tidy;
use super::{Atlas, Catalogue, Command, Millis, PlayerId, Presence, Refusal, Source, TabId, World};

const LONGEST_LINE: usize = 200;

/// An action, and the tab that asks for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// Who asks.
    pub tab: TabId,
    /// What for.
    pub action: Action,
}

/// Something to do to the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Take up the site's files as they are today.
    Furnish(Atlas, Catalogue),
    /// Use another list of items.
    Restock(Catalogue, Source),
    /// Throw this world away and begin another in the same rooms.
    StartAgain,
    /// Play as a new player, or as one whom nobody is playing.
    Join {
        /// Their name.
        name: String,
        /// The address of the picture for a new player.
        image: String,
    },
    /// Carry out a line that was typed.
    Line {
        /// The name of one of this tab's players.
        player: String,
        /// The line.
        text: String,
        /// The revision that the player was looking at, so that nobody confirms a trade unseen.
        seen: u64,
    },
    /// Carry out a button's line. It is never the answer to a question, and is echoed without its item's number.
    Tap {
        /// The name of one of this tab's players.
        player: String,
        /// The line.
        text: String,
        /// The revision that the player was looking at.
        seen: u64,
    },
    /// This tab has closed or fallen silent.
    Disconnect(TabId),
    /// Take up the players who were dropped with this tab.
    Resume(TabId),
    /// Let time pass.
    Tick,
}

impl World {
    /// Carries out a request when the device's clock says `now`, after whatever fell due by then.
    ///
    /// The refusal of a line is also written in its player's journal.
    pub fn apply(&mut self, request: &Request, now: Millis) -> Result<(), Refusal> {
        self.revision += 1;
        (self.time, self.device_time) = (self.time_at(now), now);
        self.lapse_offers();
        self.lapse_trades();
        let outcome = self.act(request, now);
        // After the action, so that a trader cannot walk off just as they are being spoken to.
        self.let_traders_answer();
        self.let_traders_roam();
        self.let_student_pass();
        self.keep_quests_possible();
        outcome
    }

    /// Whether a [`Tick`](Action::Tick) would do anything.
    pub fn is_due(&self, now: Millis) -> bool {
        let turns = self.players.iter().filter_map(|player| match player.presence {
            Presence::Computer(next_turn) => Some(next_turn),
            _ => None,
        });
        let lapses = self.offers.iter().map(|offer| offer.lapses).chain(self.trades.iter().map(|trade| trade.lapses));
        now < self.device_time || turns.chain(lapses).chain([self.next_student]).any(|due| due <= self.time_at(now))
    }

    fn act(&mut self, &Request { tab, ref action }: &Request, now: Millis) -> Result<(), Refusal> {
        match action {
            Action::Furnish(atlas, catalogue) => self.furnish(atlas, catalogue),
            Action::Restock(catalogue, source) => self.restock(catalogue, source.clone()),
            Action::StartAgain => self.start_again(now),
            Action::Join { name, image } => return self.join(tab, name, image),
            Action::Line { player, text, seen } | Action::Tap { player, text, seen } => {
                let me = self.named(player).filter(|&id| self[id].tab() == Some(tab));
                let me = me.ok_or_else(|| Refusal::NotYours(player.clone()))?;
                return self
                    .hear(me, text, *seen, matches!(action, Action::Tap { .. }))
                    .inspect_err(|refusal| self[me].tell(Voice::Trouble, refusal.to_string()));
            }
            &Action::Disconnect(gone) => self.disconnect(gone),
            &Action::Resume(earlier) => self.resume(tab, earlier),
            Action::Tick => {}
        }
        Ok(())
    }

    fn hear(&mut self, me: PlayerId, text: &str, seen: u64, is_tap: bool) -> Result<(), Refusal> {
        if text.chars().nth(LONGEST_LINE).is_some() {
            return Err(Refusal::TooLong(LONGEST_LINE));
        }
        let line = tidy(text);
        self[me].tell(Voice::Typed, if is_tap { unnumbered(&line) } else { &line });
        if let Some(question) = self[me].question.take().filter(|_| !is_tap) {
            self.answer(me, question, &line);
            return Ok(());
        }
        if line.is_empty() {
            return Ok(());
        }
        let unseen = self.trade_of(me).map(|trade| trade.other(me)).filter(|side| side.changed > seen);
        match line.parse()? {
            Command::Confirm if unseen.is_some() => Err(Refusal::TradeChanged),
            // Asking twice before the answer shows must not turn the item down.
            Command::Ask(item) if unseen.is_some_and(|side| self.is_up(side, &item)) => Err(Refusal::TradeChanged),
            command => self.perform(me, command),
        }
    }
}
