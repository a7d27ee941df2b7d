//! Trades: a request, then items put up on both sides, then one swap.

use super::describe::listed;
use super::item::find_item;
use super::{Item, LAPSE, Millis, PlayerId, Refusal, Side, Trade, World, same};
use crate::games::shared::transcript::Voice;

/// How long an open trade lasts after its last change, so that nobody is held by an idle partner.
pub const IDLE_LAPSE: Millis = 180_000;

impl World {
    /// The trade that a player is in, asked for or open.
    pub fn trade_of(&self, me: PlayerId) -> Option<&Trade> {
        self.trades.iter().find(|trade| trade.players().contains(&me))
    }

    /// What one side has put up.
    pub fn items_up<'a>(&'a self, side: &'a Side) -> impl Iterator<Item = &'a Item> + Clone {
        self[side.player].bag.iter().filter(|item| side.items.contains(&item.id))
    }

    pub(super) fn request_trade(&mut self, me: PlayerId, with: &str) -> Result<(), Refusal> {
        let other = self.approach(me, with)?;
        let [asker, asked] = self.names([me, other]);
        self[me].tell(Voice::Quiet, format!("You ask {asked} to trade."));
        self[other].tell(Voice::Question, format!("{asker} wants to trade. Accept or decline?"));
        let side = |player| Side { player, items: Vec::new(), is_confirmed: false, asked_for: None, changed: 0 };
        self.trades.push(Trade { sides: [me, other].map(side), is_open: false, lapses: self.time + LAPSE });
        Ok(())
    }

    /// Whether a request waits for this player's answer, from anyone or from the one named.
    pub(super) fn is_asked_by(&self, me: PlayerId, name: Option<&str>) -> bool {
        let request = self.trade_of(me).filter(|trade| !trade.is_open).map(Trade::players);
        request.is_some_and(|[asker, asked]| asked == me && name.is_none_or(|name| same(name, &self[asker].name)))
    }

    pub(super) fn open_trade(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let trade = self.trades.iter_mut().find(|trade| trade.players()[1] == me).ok_or(Refusal::NothingToAnswer)?;
        (trade.is_open, trade.lapses) = (true, self.time + IDLE_LAPSE);
        let asker = trade.other(me).player;
        for (one, other) in [(me, asker), (asker, me)] {
            let (name, bag) = (&self[other].name, listed(&self[other].bag));
            let news = format!("You are trading with {name}, who has {bag}. Use add, remove, ask, confirm or cancel.");
            self[one].tell(Voice::Good, news);
        }
        Ok(())
    }

    pub(super) fn put_up(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let up = self.open_trade_mut(me)?.side(me).items.clone();
        let bag = &self[me].bag;
        let held = &bag[find_item(bag, name).map_err(Refusal::NotHeld)?].kind.name;
        let item = bag.iter().find(|item| item.kind.name == *held && !up.contains(&item.id));
        let (id, what) = (item.ok_or_else(|| Refusal::AlreadyUp(held.clone()))?.id, format!("puts up {held}"));
        self.change_side(me, &what, |items| items.push(id));
        Ok(())
    }

    pub(super) fn take_back(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let side = self.open_trade_mut(me)?.side(me).clone();
        let up: Vec<_> = self.items_up(&side).cloned().collect();
        self.withdraw(me, &up[find_item(&up, name).map_err(Refusal::NotUp)?]);
        Ok(())
    }

    /// Takes an item out of its owner's trade, if it is in one.
    pub(super) fn withdraw(&mut self, me: PlayerId, item: &Item) {
        if self.trade_of(me).is_some_and(|trade| trade.side(me).items.contains(&item.id)) {
            self.change_side(me, &format!("takes back {}", item.kind.name), |items| items.retain(|&id| id != item.id));
        }
    }

    pub(super) fn ask_for(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let side = self.open_trade_mut(me)?.other(me).clone();
        let ([asker, asked], bag) = (self.names([me, side.player]), &self[side.player].bag);
        let name = bag[find_item(bag, name).map_err(|miss| Refusal::NotHeldBy(asked, miss))?].kind.name.clone();
        let is_up = self.items_up(&side).any(|item| item.kind.name == name);
        let news = format!("{asker} would {} have {name}.", if is_up { "rather not" } else { "like to" });
        self.tell_both([me, side.player], Voice::Quiet, &news);
        self.open_trade_mut(me)?.side_mut(side.player).asked_for = Some(name);
        Ok(())
    }

    pub(super) fn end_trade_of(&mut self, me: PlayerId, how: &str) {
        self.end_trades(|trade| trade.players().contains(&me), how);
    }

    pub(super) fn lapse_trades(&mut self) {
        let now = self.time;
        self.end_trades(|trade| trade.lapses <= now, "has lapsed");
    }

    pub(super) fn open_trade_mut(&mut self, me: PlayerId) -> Result<&mut Trade, Refusal> {
        self.trades.iter_mut().find(|trade| trade.is_open && trade.players().contains(&me)).ok_or(Refusal::NotTrading)
    }

    fn end_trades(&mut self, is_over: impl Fn(&Trade) -> bool, how: &str) {
        let ended: Vec<_> = self.trades.extract_if(.., |trade| is_over(trade)).map(|trade| trade.players()).collect();
        for players in ended {
            let [asker, asked] = self.names(players);
            self.tell_both(
                players,
                Voice::Quiet,
                &format!("The trade between {asker} and {asked} {how}. Nothing was swapped."),
            );
        }
    }

    /// Every change to what is put up comes through here, and clears both confirmations.
    fn change_side(&mut self, me: PlayerId, what: &str, change: impl FnOnce(&mut Vec<u64>)) {
        let (revision, lapses, [name]) = (self.revision, self.time + IDLE_LAPSE, self.names([me]));
        let Ok(trade) = self.open_trade_mut(me) else { return };
        let cleared = if trade.sides.iter().any(|side| side.is_confirmed) { " Both must confirm again." } else { "" };
        trade.sides.iter_mut().for_each(|side| side.is_confirmed = false);
        trade.lapses = lapses;
        let side = trade.side_mut(me);
        change(&mut side.items);
        (side.changed, side.asked_for) = (revision, None);
        let players = trade.players();
        self.tell_both(players, Voice::Quiet, &format!("{name} {what}.{cleared}"));
    }
}
