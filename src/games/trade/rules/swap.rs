//! The end of a trade: two confirmations, and the swap in one step.

use kit::transcript::Voice;

use super::describe::listed;
use super::{BAG_LIMIT, PlayerId, Refusal, Trade, World};

impl World {
    /// Why a trade could not go through as it stands.
    pub fn check_swap(&self, trade: &Trade) -> Result<(), Refusal> {
        if trade.sides.iter().all(|side| side.items.is_empty()) {
            return Err(Refusal::NothingToSwap);
        }
        let overflows = |&player: &PlayerId| {
            self.slots_used(player) + trade.other(player).items.len() > BAG_LIMIT + trade.side(player).items.len()
        };
        trade
            .players()
            .into_iter()
            .find(overflows)
            .map_or(Ok(()), |player| Err(Refusal::WouldOverflow(self[player].name.clone())))
    }

    /// Each confirmation is checked, because a bag can fill up between the first and the second.
    pub(super) fn confirm(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let trade = self.open_trade_mut(me)?.clone();
        self.check_swap(&trade)?;
        if trade.other(me).is_confirmed {
            self.swap(&trade);
        } else {
            self.open_trade_mut(me)?.side_mut(me).is_confirmed = true;
            self.tell_both(trade.players(), Voice::Quiet, &format!("{} confirms the trade.", self[me].name));
        }
        Ok(())
    }

    fn swap(&mut self, trade: &Trade) {
        self.trades.retain(|other| other != trade);
        let given = trade
            .sides
            .each_ref()
            .map(|side| self[side.player].bag.extract_if(.., |item| side.items.contains(&item.id)).collect::<Vec<_>>());
        let words = given.each_ref().map(listed);
        for (giver, items) in given.into_iter().enumerate() {
            let taker = &mut self[trade.sides[1 - giver].player];
            taker.tell(Voice::Good, format!("Swapped! You gave {} and got {}.", words[1 - giver], words[giver]));
            items.iter().for_each(|item| taker.quest.note_traded(item));
            taker.bag.extend(items);
        }
    }
}
