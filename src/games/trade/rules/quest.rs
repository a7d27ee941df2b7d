//! The aim: collect three things, one of which counts only if it came from a trade.

use base::text::{count, sentence_list};
use kit::transcript::Voice;
use rand::seq::SliceRandom;

use super::{Kind, PlayerId, Quest, Refusal, RoomId, World};

const WANTS: usize = 3;

/// How far a player is from one thing on their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They have it.
    Held,
    /// One lies in this room.
    Lying(RoomId),
    /// This player has one to trade.
    With(PlayerId),
    /// It must come from a trade, and nobody has one just now.
    Scarce,
}

impl World {
    /// Where a player should look for something on their list. The nearest comes first.
    pub fn progress(&self, me: PlayerId, name: &str) -> Progress {
        let needs_trade = self[me].quest.to_trade_for() == Some(name);
        if !needs_trade && self[me].holds(name) {
            return Progress::Held;
        }
        let steps = |room| self.atlas.route(self[me].room, room).map_or(usize::MAX, |route| route.len());
        let room = self.rooms_with(name).filter(|_| !needs_trade).min_by_key(|&room| steps(room));
        let holders = self.present().filter(|&(id, player)| id != me && player.holds(name));
        let holder = || holders.min_by_key(|(_, player)| steps(player.room)).map(|(id, _)| Progress::With(id));
        room.map(Progress::Lying).or_else(holder).unwrap_or(Progress::Scarce)
    }

    /// Whether a player could hand in their collection.
    pub fn is_quest_complete(&self, me: PlayerId) -> bool {
        let player = &self[me];
        player.quest.has_traded && player.quest.wants.iter().all(|kind| player.holds(&kind.name))
    }

    /// Whether anyone in the game is collecting something of this name.
    pub(super) fn is_wanted(&self, name: &str) -> bool {
        self.present().any(|(_, player)| player.quest.includes(name))
    }

    pub(super) fn set_quest(&mut self, me: PlayerId) {
        let mut kinds = self.catalogue.0.clone();
        kinds.shuffle(&mut self.random);
        // Finding the thing that has to be traded for would be a let-down, so one that is not lying about is best.
        let rare =
            kinds.iter().position(|kind| self.rooms_with(&kind.name).next().is_none() && !self[me].holds(&kind.name));
        kinds.rotate_left(rare.unwrap_or(0));
        let mut quest = Quest::default();
        for kind in kinds {
            if quest.wants.len() < WANTS && !quest.includes(&kind.name) {
                quest.wants.insert(0, kind);
            }
        }
        for kind in quest.wants.iter().rev().skip(1) {
            if self.rooms_with(&kind.name).next().is_none() {
                self.scatter(kind.clone());
            }
        }
        self[me].quest = quest;
        self.keep_quests_possible();
        self.describe_quest(me);
    }

    pub(super) fn describe_quest(&mut self, me: PlayerId) {
        let line = |Kind { name, .. }: &Kind| match self.progress(me, name) {
            Progress::Held => format!("{name}: you have it."),
            Progress::Lying(room) => format!("{name}: look in {}.", self.atlas.room(room).name),
            Progress::With(holder) => format!("{name}: trade with {}.", self[holder].name),
            Progress::Scarce => format!("{name}: get it in a trade."),
        };
        let mut lines = vec!["Your quest is to collect these, then type finish.".to_owned()];
        lines.extend(self[me].quest.wants.iter().map(line));
        self.recite(me, &lines);
    }

    /// The only way in which items leave the world.
    pub(super) fn finish_quest(&mut self, me: PlayerId) -> Result<(), Refusal> {
        if self.trade_of(me).is_some() {
            return Err(Refusal::InTrade);
        }
        if !self.is_quest_complete(me) {
            return Err(Refusal::QuestUnfinished);
        }
        let player = &mut self[me];
        let names: Vec<_> = player.quest.wants.iter().map(|kind| kind.name.clone()).collect();
        for name in &names {
            player.bag.extract_if(.., |item| item.kind.name == *name).next();
        }
        player.stars += 1;
        let stars = count(player.stars as usize, "star", "stars");
        player.tell(Voice::Good, format!("Well done! You hand in {}. You have {stars}.", sentence_list(&names, "and")));
        self.tell_room(self[me].room, &[me], &format!("{} has finished a quest.", self[me].name));
        self.set_quest(me);
        Ok(())
    }

    /// Makes whatever a quest needs and the game lacks, as when its holder has gone home.
    pub(super) fn keep_quests_possible(&mut self) {
        let quests: Vec<_> = self.present().map(|(_, player)| player.quest.clone()).collect();
        for quest in &quests {
            for kind in &quest.wants {
                if quest.to_trade_for() == Some(&kind.name) && self.present().any(|(_, player)| player.is_computer()) {
                    self.supply_a_trader(kind);
                } else if !self.is_in_play(&kind.name) {
                    self.scatter(kind.clone());
                }
            }
        }
    }

    fn supply_a_trader(&mut self, kind: &Kind) {
        let traders = self.present().filter(|(_, player)| player.is_computer());
        let least_laden = traders.clone().map(|(id, _)| id).min_by_key(|&id| self.slots_used(id));
        let is_lacking = traders.into_iter().all(|(_, trader)| !trader.holds(&kind.name));
        if let Some(trader) = least_laden.filter(|&trader| is_lacking && self.has_free_slot(trader)) {
            let item = self.make(kind.clone());
            self[trader].bag.push(item);
        }
    }

    fn is_in_play(&self, name: &str) -> bool {
        self.rooms_with(name).next().is_some()
            || self.present().any(|(_, player)| player.holds(name))
            || self.offers.iter().any(|offer| offer.item.kind.name == name)
    }

    fn rooms_with(&self, name: &str) -> impl Iterator<Item = RoomId> {
        self.atlas.room_ids().filter(move |&room| self.floor(room).iter().any(|item| item.kind.name == name))
    }
}
