//! Gifts. An offered item is out of its owner's inventory, but keeps its slot there.

use super::item::find_item;
use super::{Millis, Offer, PlayerId, Refusal, World, same};
use crate::games::shared::transcript::Voice;

/// How long an offer or a request waits for its answer.
pub const LAPSE: Millis = 60_000;

impl World {
    /// The offers that a player has made.
    pub fn offers_from(&self, player: PlayerId) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| offer.from == player)
    }

    pub(super) fn offer(&mut self, from: PlayerId, to: &str, name: &str) -> Result<(), Refusal> {
        let to = self.approach(from, to)?;
        let place = find_item(&self[from].bag, name).map_err(Refusal::NotHeld)?;
        let (item, [giver, taker]) = (self[from].bag.remove(place), self.names([from, to]));
        self[from].tell(Voice::Quiet, format!("You offer {} to {taker}.", item.kind.name));
        self[to].tell(Voice::Question, format!("{giver} offers you {}. Accept or reject?", item.kind.name));
        self.offers.push(Offer { from, to, item, lapses: self.time + LAPSE });
        Ok(())
    }

    pub(super) fn accept_offer(&mut self, me: PlayerId, from: Option<&str>) -> Result<(), Refusal> {
        let place = self.offer_to_answer(me, from)?;
        if !self.has_free_slot(me) {
            return Err(Refusal::BagFull);
        }
        let Offer { from, item, .. } = self.offers.remove(place);
        let [giver, taker] = self.names([from, me]);
        self[from].tell(Voice::Good, format!("{taker} accepts your {}.", item.kind.name));
        self[me].tell(Voice::Good, format!("You accept {} from {giver}.", item.kind.name));
        self[me].bag.push(item);
        Ok(())
    }

    pub(super) fn reject_offer(&mut self, me: PlayerId, from: Option<&str>) -> Result<(), Refusal> {
        let rejected = self.offers[self.offer_to_answer(me, from)?].item.id;
        self.return_offers(|offer| offer.item.id == rejected, "is rejected");
        Ok(())
    }

    pub(super) fn lapse_offers(&mut self) {
        let now = self.time;
        self.return_offers(|offer| offer.lapses <= now, "has lapsed");
    }

    /// Ends some offers, and gives each item back to its owner.
    pub(super) fn return_offers(&mut self, is_over: impl Fn(&Offer) -> bool, how: &str) {
        let ended: Vec<_> = self.offers.extract_if(.., |offer| is_over(offer)).collect();
        for Offer { from, to, item, .. } in ended {
            let news = format!("The offer of {} {how}. It goes back to {}.", item.kind.name, self[from].name);
            self.tell_both([from, to], Voice::Quiet, &news);
            self[from].bag.push(item);
        }
    }

    /// The oldest offer to a player, from anyone or from the one named.
    fn offer_to_answer(&self, me: PlayerId, from: Option<&str>) -> Result<usize, Refusal> {
        let is_meant = |offer: &Offer| offer.to == me && from.is_none_or(|name| same(name, &self[offer.from].name));
        self.offers.iter().position(is_meant).ok_or(Refusal::NothingToAnswer)
    }
}
