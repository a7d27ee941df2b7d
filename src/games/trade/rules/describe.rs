//! The commands that only tell.

use base::text::{count, sentence_list};
use kit::transcript::Voice;

use super::command::entry;
use super::help::{ENTRIES, Entry};
use super::{Amount, BAG_LIMIT, Item, Kind, PlayerId, Refusal, World};

/// The names of some items, as in a sentence.
pub(super) fn listed<'a>(items: impl IntoIterator<Item = &'a Item>) -> String {
    let names: Vec<_> = items.into_iter().map(|item| item.kind.name.clone()).collect();
    if names.is_empty() { "nothing".into() } else { sentence_list(&names, "and") }
}

impl World {
    pub(super) fn look(&mut self, me: PlayerId) {
        let here = self[me].room;
        let room = self.atlas.room(here);
        let others = self.present_in(here).filter(|&(id, _)| id != me);
        let people: Vec<_> = others.map(|(_, player)| player.name.clone()).collect();
        let exits: Vec<_> =
            room.exits.iter().map(|&(way, to)| format!("{way} to {}", self.atlas.room(to).name)).collect();
        let heading = room.name.clone();
        let mut lines: Vec<_> = Some(room.description.clone()).into_iter().filter(|words| !words.is_empty()).collect();
        lines.push(format!("You see {}.", listed(self.floor(here))));
        lines.extend((!people.is_empty()).then(|| format!("Here with you: {}.", sentence_list(&people, "and"))));
        lines.extend((!exits.is_empty()).then(|| format!("Exits: {}.", exits.join(", "))));
        self[me].tell(Voice::Heading, heading);
        self.recite(me, &lines);
    }

    pub(super) fn inventory(&mut self, me: PlayerId) {
        let bag = &self[me].bag;
        let weight: Amount = bag.iter().map(|item| item.kind.weight).sum();
        let mut lines = vec![match self.slots_used(me) {
            0 => "Your inventory is empty.".into(),
            used => format!("Your inventory: {used} of {BAG_LIMIT} slots, weight {weight}."),
        }];
        let line = |Kind { name, weight, price }: &Kind| format!("{name}: weight {weight}, price {}", price.money());
        lines.extend(bag.iter().map(|item| line(&item.kind)));
        lines.extend(
            self.offers_from(me).map(|offer| format!("One slot is kept for your offer to {}.", self[offer.to].name)),
        );
        self.recite(me, &lines);
    }

    pub(super) fn online(&mut self, me: PlayerId) {
        let mut lines = vec![format!("{} online:", count(self.present().count(), "player", "players"))];
        lines.extend(self.present().map(|(_, player)| {
            let note =
                if player.is_computer() { "computer".into() } else { count(player.stars as usize, "star", "stars") };
            format!("{} ({note}): {}", player.name, self.atlas.room(player.room).name)
        }));
        self.recite(me, &lines);
    }

    pub(super) fn history(&mut self, me: PlayerId) {
        let typed = self[me].journal.iter().filter(|line| line.voice == Voice::Typed);
        let lines: Vec<_> = typed.zip(1..).map(|(line, number)| format!("{number}. {}", line.text)).collect();
        self.recite(me, &lines);
    }

    pub(super) fn help(&mut self, me: PlayerId, topic: Option<&str>) -> Result<(), Refusal> {
        let lines: Vec<_> = match topic {
            Some(word) => vec![entry(word)?.explain()],
            None => ENTRIES.iter().map(Entry::explain).collect(),
        };
        self.recite(me, &lines);
        Ok(())
    }

    pub(super) fn recite(&mut self, me: PlayerId, lines: &[String]) {
        self[me].tell(Voice::Plain, lines.join("\n"));
    }
}
