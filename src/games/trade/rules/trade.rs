//! Trades: a request, then items put up on both sides, then one swap.

use kit::transcript::Voice;

use super::describe::listed;
use super::item::find_item;
use super::{Item, LAPSE, Millis, Miss, PlayerId, Refusal, Side, Trade, Warning, World};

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

    /// Any offer to or from either player goes back, so that none gets through during the trade.
    pub(super) fn open_trade(&mut self, me: PlayerId) -> Result<(), Refusal> {
        let trade = self.trades.iter_mut().find(|trade| trade.players()[1] == me).ok_or(Refusal::NothingToAnswer)?;
        (trade.is_open, trade.lapses) = (true, self.time + IDLE_LAPSE);
        let asker = trade.other(me).player;
        self.return_offers(|offer| [offer.from, offer.to].iter().any(|one| [me, asker].contains(one)), "is cancelled");
        for (one, other) in [(me, asker), (asker, me)] {
            let name = &self[other].name;
            let bag = listed(&self[other].bag);
            let news = format!("You are trading with {name}, who has {bag}. Use add, remove, ask, confirm or cancel.");
            self[one].tell(Voice::Good, news);
        }
        Ok(())
    }

    pub(super) fn put_up(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let side = self.open_trade_mut(me)?.side(me).clone();
        let item = self.spare_or_up(&side, name).map_err(Refusal::NotHeld)?;
        if side.items.contains(&item.id) {
            return Err(Refusal::AlreadyUp(item.kind.name));
        }
        self.change_side(me, &format!("puts up {}", item.kind.name), |items| items.push(item.id));
        Ok(())
    }

    /// The item of a side's that is meant. Of two with one name, that is the one which is not up yet.
    fn spare_or_up(&self, side: &Side, name: &str) -> Result<Item, Miss> {
        let mut bag = self[side.player].bag.clone();
        bag.sort_by_key(|item| side.items.contains(&item.id));
        Ok(bag.swap_remove(find_item(&bag, name)?))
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
        let [asker, asked] = self.names([me, side.player]);
        let item = self.spare_or_up(&side, name).map_err(|miss| Refusal::NotHeldBy(asked, miss))?;
        let wish = if side.items.contains(&item.id) { "rather not" } else { "like to" };
        self.tell_both([me, side.player], Voice::Quiet, &format!("{asker} would {wish} have {}.", item.kind.name));
        self.open_trade_mut(me)?.side_mut(side.player).asked_for = Some(item.label());
        Ok(())
    }

    /// Whether asking for this would be asking for it to be taken back.
    pub(super) fn is_up(&self, side: &Side, name: &str) -> bool {
        self.spare_or_up(side, name).is_ok_and(|item| side.items.contains(&item.id))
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
        let Ok(players) = self.open_trade_mut(me).map(|trade| trade.players()) else { return };
        let known = players.map(|player| self.warnings(player));
        let Ok(trade) = self.open_trade_mut(me) else { return };
        let cleared = if trade.sides.iter().any(|side| side.is_confirmed) { " Both must confirm again." } else { "" };
        trade.sides.iter_mut().for_each(|side| side.is_confirmed = false);
        trade.lapses = lapses;
        let side = trade.side_mut(me);
        change(&mut side.items);
        (side.changed, side.asked_for) = (revision, None);
        self.tell_both(players, Voice::Quiet, &format!("{name} {what}.{cleared}"));
        for (player, known) in players.into_iter().zip(known) {
            // Whoever puts something up first has nothing back yet, and needs no telling.
            let is_expected = |warning: &Warning| player == me && *warning == Warning::NothingBack;
            for warning in self.warnings(player).iter().filter(|&one| !known.contains(one) && !is_expected(one)) {
                self[player].tell(Voice::Trouble, warning.to_string());
            }
        }
    }
}
