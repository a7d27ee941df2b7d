//! Joining and leaving. A player who leaves keeps their room, their inventory and their quest.

use std::iter;

use kit::transcript::Voice;

use super::player::{LONGEST_NAME, player_name};
use super::{Atlas, Player, PlayerId, Presence, Refusal, TabId, World};

const MOST_PLAYERS: usize = 100;

impl World {
    /// A name that nobody has ever had here: this one, or else this one with a number.
    pub fn spare_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number: usize| {
            let number = number.to_string();
            wanted.chars().take(LONGEST_NAME - number.len()).chain(number.chars()).collect()
        });
        iter::once(wanted.to_owned()).chain(numbered).find(|name| self.named(name).is_none()).unwrap_or_default()
    }

    pub(super) fn join(&mut self, tab: TabId, name: &str, image: &str) -> Result<(), Refusal> {
        let name = player_name(name).map_err(Refusal::BadName)?;
        let me = match self.named(&name) {
            Some(known) if self[known].is_present() => return Err(Refusal::NameTaken(self[known].name.clone())),
            Some(known) => known,
            None if self.players.len() >= MOST_PLAYERS => return Err(Refusal::WorldFull(MOST_PLAYERS)),
            None => self.enrol(Player::new(name, image.into(), Atlas::START)),
        };
        self.arrive(me, tab);
        Ok(())
    }

    pub(super) fn enrol(&mut self, player: Player) -> PlayerId {
        self.players.push(player);
        PlayerId(self.players.len() - 1)
    }

    pub(super) fn resume(&mut self, tab: TabId, earlier: TabId) {
        self.with_presence(Presence::Dropped(earlier)).into_iter().for_each(|player| self.arrive(player, tab));
    }

    pub(super) fn disconnect(&mut self, tab: TabId) {
        self.with_presence(Presence::Online(tab))
            .into_iter()
            .for_each(|player| self.leave(player, Presence::Dropped(tab)));
    }

    pub(super) fn leave(&mut self, me: PlayerId, presence: Presence) {
        let news = format!("{} has left the game.", self[me].name);
        self.tell_room(self[me].room, &[me], &news);
        self.break_off(me);
        let player = &mut self[me];
        (player.presence, player.question) = (presence, None);
        player.journal.clear();
    }

    /// Ends every offer and trade that a player is part of.
    pub(super) fn break_off(&mut self, me: PlayerId) {
        self.return_offers(|offer| offer.from == me || offer.to == me, "is cancelled");
        self.end_trade_of(me, "is cancelled");
    }

    fn arrive(&mut self, me: PlayerId, tab: TabId) {
        let [name] = self.names([me]);
        self[me].presence = Presence::Online(tab);
        self.tell_room(self[me].room, &[me], &format!("{name} has joined the game."));
        self[me].tell(Voice::Good, format!("Welcome, {name}! Tap the pictures, or type help."));
        if self[me].quest.wants.is_empty() {
            self.set_quest(me);
        }
        self.look(me);
    }

    fn with_presence(&self, presence: Presence) -> Vec<PlayerId> {
        self.everyone().filter(|(_, player)| player.presence == presence).map(|(id, _)| id).collect()
    }
}
