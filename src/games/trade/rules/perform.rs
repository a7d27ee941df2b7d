//! Carrying out a command. People and computer traders both come through here.

use kit::geometry::Compass;
use kit::transcript::Voice;

use super::item::find_item;
use super::words::Miss;
use super::{Command, PlayerId, Presence, Refusal, World};

impl World {
    pub(super) fn perform(&mut self, me: PlayerId, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Look => self.look(me),
            Command::Move(way) => self.walk(me, way)?,
            Command::Pickup(item) => self.pick_up(me, &item)?,
            Command::Drop(item) => self.put_down(me, &item)?,
            Command::Inventory => self.inventory(me),
            Command::Sort(key, order) => self.sort(me, key, order),
            Command::Say(words) => self.narrate(me, "say", &format!("\"{words}\"")),
            Command::Online => self.online(me),
            Command::Offer { to, item } => self.offer(me, &to, &item)?,
            Command::RequestTrade(with) => self.request_trade(me, &with)?,
            Command::Accept(words) => self.accept(me, &words.unwrap_or_default())?,
            Command::Reject(words) => self.reject(me, &words.unwrap_or_default())?,
            Command::Add(item) => self.put_up(me, &item)?,
            Command::Remove(item) => self.take_back(me, &item)?,
            Command::Ask(item) => self.ask_for(me, &item)?,
            Command::Confirm => self.confirm(me)?,
            Command::Cancel => self.cancel(me, "")?,
            Command::CancelOne(words) => self.cancel(me, &words)?,
            Command::Quest => self.describe_quest(me),
            Command::Finish => self.finish_quest(me)?,
            Command::History => self.history(me),
            Command::Help(topic) => self.help(me, topic.as_deref())?,
            Command::Quit => self.leave(me, Presence::Away),
        }
        Ok(())
    }

    /// The player of this name, if an offer or a request from `me` may reach them.
    pub(super) fn approach(&self, me: PlayerId, name: &str) -> Result<PlayerId, Refusal> {
        let unknown = || Refusal::NotInGame(Miss::among(name, self.present().map(|(_, player)| player.name.as_str())));
        let other = self.named(name).filter(|&other| self[other].is_present()).ok_or_else(unknown)?;
        if other == me {
            Err(Refusal::Oneself)
        } else if self[other].room != self[me].room {
            Err(Refusal::Elsewhere(self[other].name.clone()))
        } else if self.trade_of(me).is_some() {
            Err(Refusal::InTrade)
        } else if self.trade_of(other).is_some() {
            Err(Refusal::Busy(self[other].name.clone()))
        } else {
            Ok(other)
        }
    }

    fn walk(&mut self, me: PlayerId, way: Compass) -> Result<(), Refusal> {
        let (from, [name]) = (self[me].room, self.names([me]));
        let &(_, to) =
            self.atlas.room(from).exits.iter().find(|&&(exit, _)| exit == way).ok_or(Refusal::NoExit(way))?;
        self.narrate(me, "walk", &format!("{way}."));
        self.break_off(me);
        self[me].room = to;
        self.tell_room(to, &[me], &format!("{name} arrives."));
        self.look(me);
        Ok(())
    }

    fn pick_up(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let room = self[me].room;
        let place = find_item(self.floor(room), name).map_err(Refusal::NotOnFloor)?;
        if !self.has_free_slot(me) {
            return Err(Refusal::BagFull);
        }
        let item = self.floors[room.0].remove(place);
        self.narrate(me, "pick", &format!("up {}.", item.kind.name));
        self[me].bag.push(item);
        Ok(())
    }

    fn put_down(&mut self, me: PlayerId, name: &str) -> Result<(), Refusal> {
        let room = self[me].room;
        let place = find_item(&self[me].bag, name).map_err(Refusal::NotHeld)?;
        let item = self[me].bag.remove(place);
        self.withdraw(me, &item);
        self.narrate(me, "drop", &format!("{}.", item.kind.name));
        self.floors[room.0].push(item);
        Ok(())
    }

    pub(super) fn tell_both(&mut self, players: [PlayerId; 2], voice: Voice, text: &str) {
        players.into_iter().for_each(|player| self[player].tell(voice, text));
    }
}
