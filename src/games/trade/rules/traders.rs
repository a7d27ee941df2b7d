//! The computer's players. They choose commands, and are refused like anyone else.

use std::ops::Range;

use rand::RngExt;

use super::{Amount, Command, Millis, PlayerId, Presence, Side, Trade, World};

const BETWEEN_TURNS: Range<Millis> = 8_000..20_000;
/// A trader gathers up to this many items and sheds any more, which leaves room for swaps.
pub(super) const STOCK: usize = 4;

impl World {
    /// Whether a computer trader would agree: to half the worth of what they give, or to two items for one.
    pub fn is_fair_to(&self, trade: &Trade, trader: PlayerId) -> bool {
        let worth = |side: &Side| self.items_up(side).map(|item| item.kind.price).sum::<Amount>().0;
        let gives = trade.side(trader);
        let gets = trade.other(trader);
        !gets.items.is_empty() && (worth(gets) >= worth(gives) / 2 || gets.items.len() >= 2 * gives.items.len())
    }

    pub(super) fn let_traders_answer(&mut self) {
        for trader in self.traders() {
            if self.asker_of(trader).is_some() {
                self.begin_trading(trader);
            }
            if self.offers.iter().any(|offer| offer.to == trader) {
                if self.attempt(trader, Command::Accept(None)) {
                    self.attempt(trader, Command::Say("Thank you!".into()));
                } else {
                    self.attempt(trader, Command::Reject(None));
                    self.attempt(trader, Command::Say("Sorry, my bag is full.".into()));
                }
            }
            self.haggle(trader);
        }
    }

    pub(super) fn let_traders_roam(&mut self) {
        for trader in self.traders() {
            if matches!(self[trader].presence, Presence::Computer(turn) if turn <= self.time) {
                self.schedule_turn(trader);
                if let Some(command) = self.choose_turn(trader) {
                    self.attempt(trader, command);
                }
            }
        }
    }

    pub(super) fn schedule_turn(&mut self, trader: PlayerId) {
        self[trader].presence = Presence::Computer(self.time + self.random.random_range(BETWEEN_TURNS));
    }

    /// Accepts, and puts up what the other side is collecting, or else anything.
    fn begin_trading(&mut self, trader: PlayerId) {
        self.attempt(trader, Command::Accept(None));
        let Some(trade) = self.trade_of(trader) else { return };
        let partner = &self[trade.other(trader).player];
        let use_to_them = |name: &&String| {
            (partner.quest.to_trade_for() != Some(name), !partner.quest.includes(name) || partner.holds(name))
        };
        if let Some(best) = self[trader].bag.iter().map(|item| &item.kind.name).min_by_key(use_to_them).cloned() {
            self.attempt(trader, Command::Add(best));
        }
    }

    fn haggle(&mut self, trader: PlayerId) {
        let Some(side) = self.trade_of(trader).map(|trade| trade.side(trader)) else { return };
        if let Some(name) = side.asked_for.clone() {
            let is_up = self.is_up(side, &name);
            self.attempt(trader, if is_up { Command::Remove(name) } else { Command::Add(name) });
        }
        let Some(trade) = self.trade_of(trader).filter(|trade| !trade.side(trader).is_confirmed) else { return };
        let has_just_changed = trade.sides.iter().any(|side| side.changed == self.revision);
        if trade.side(trader).items.is_empty() {
            // Agreeing would be taking a child's things for nothing. That is what gifts are for.
            if has_just_changed {
                self.attempt(trader, Command::Say("Ask for something of mine.".into()));
            }
        } else if self.is_fair_to(trade, trader) {
            self.attempt(trader, Command::Confirm);
        } else if has_just_changed && !trade.other(trader).items.is_empty() {
            self.attempt(trader, Command::Say("A little more, please.".into()));
        }
    }

    /// A trader takes nothing from under a person's nose, and waits for anyone who needs to trade with them.
    fn choose_turn(&mut self, trader: PlayerId) -> Option<Command> {
        let room = self[trader].room;
        let bag = &self[trader].bag;
        let people: Vec<_> = self.present_in(room).filter(|(_, player)| !player.is_computer()).collect();
        let is_needed =
            people.iter().filter_map(|(_, person)| person.quest.to_trade_for()).any(|name| self[trader].holds(name));
        let unwanted =
            |items: &[super::Item]| items.iter().map(|item| item.kind.name.clone()).find(|name| !self.is_wanted(name));
        let chore = match bag.len() {
            _ if self.trade_of(trader).is_some() => return None,
            carried if carried > STOCK => unwanted(bag).map(Command::Drop),
            carried if carried < STOCK && people.is_empty() => unwanted(self.floor(room)).map(Command::Pickup),
            _ => None,
        };
        let lingers = is_needed || (!people.is_empty() && self.random.random_ratio(1, 2));
        if chore.is_some() || lingers {
            return chore;
        }
        let exits = self.atlas.room(room).exits.clone();
        self.pick(&exits).map(|(way, _)| Command::Move(way))
    }

    fn attempt(&mut self, trader: PlayerId, command: Command) -> bool {
        self.perform(trader, command).is_ok()
    }

    pub(super) fn traders(&self) -> Vec<PlayerId> {
        self.everyone().filter(|(_, player)| player.is_computer()).map(|(id, _)| id).collect()
    }
}
