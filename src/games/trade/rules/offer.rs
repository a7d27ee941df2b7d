//! Gifts. An offered item is out of its owner's inventory, but keeps its slot there.

use kit::transcript::Voice;

use super::item::find_item;
use super::{Millis, Offer, PlayerId, Refusal, World};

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
        if let Some(warning) = self.warning_about(from, &item) {
            self[from].tell(Voice::Trouble, warning.to_string());
        }
        self.offers.push(Offer { from, to, item, lapses: self.time + LAPSE });
        Ok(())
    }

    pub(super) fn accept_offer(&mut self, me: PlayerId, item: u64) -> Result<(), Refusal> {
        let place = self.offers.iter().position(|offer| offer.item.id == item).ok_or(Refusal::NothingToAnswer)?;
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
}
