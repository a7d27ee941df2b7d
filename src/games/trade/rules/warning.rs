//! What a player might regret about a trade or a gift. None of it is forbidden.

use super::{Item, PlayerId, World};

/// A reason to look again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    /// They have put something up, and the other side has not.
    #[error("You would get nothing back.")]
    NothingBack,
    /// They would be left without something on their list.
    #[error("You need {0} for your quest.")]
    QuestItem(String),
}

impl World {
    /// The warnings for a player about their trade as it stands.
    pub fn warnings(&self, me: PlayerId) -> Vec<Warning> {
        let Some(trade) = self.trade_of(me) else { return Vec::new() };
        let mine = trade.side(me);
        let theirs = trade.other(me);
        let kept = self[me].bag.iter().filter(|item| !mine.items.contains(&item.id));
        let afterwards = kept.chain(self.items_up(theirs));
        let wants = self[me].quest.wants.iter().map(|kind| &kind.name);
        let lost = wants.filter(|&name| self[me].holds(name) && afterwards.clone().all(|item| item.kind.name != *name));
        let nothing_back = (!mine.items.is_empty() && theirs.items.is_empty()).then_some(Warning::NothingBack);
        nothing_back.into_iter().chain(lost.cloned().map(Warning::QuestItem)).collect()
    }

    /// The warning for a player about giving one of their items away.
    pub fn warning_about(&self, me: PlayerId, gift: &Item) -> Option<Warning> {
        let name = &gift.kind.name;
        let has_another = self[me].bag.iter().any(|item| item.kind.name == *name && item.id != gift.id);
        (self[me].quest.includes(name) && !has_another).then(|| Warning::QuestItem(name.clone()))
    }
}
