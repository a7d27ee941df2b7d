//! The ways in which a half-typed line could go on.

use super::help::{ENTRIES, Entry, Verb};
use super::words::{first_word, fold};
use super::{Item, PlayerId, World};

impl World {
    /// Whole lines that begin like `typed`, and that make sense for this player now.
    pub fn completions(&self, me: PlayerId, typed: &str) -> Vec<String> {
        let mut start = fold(typed);
        if typed.ends_with(' ') && !start.is_empty() {
            start.push(' ');
        }
        let mut lines: Vec<String> = match start.split_once(' ') {
            _ if self[me].question.is_some() => Vec::new(),
            None => ENTRIES.iter().map(|entry| entry.word().into()).collect(),
            Some((word, rest)) => {
                let details = Entry::find(word).map(|entry| self.details(me, entry.verb, rest));
                details.into_iter().flatten().map(|detail| format!("{word} {detail}")).collect()
            }
        };
        lines.retain(|line| fold(line).starts_with(&start));
        lines.sort();
        lines.dedup();
        lines
    }

    fn details(&self, me: PlayerId, verb: Verb, typed: &str) -> Vec<String> {
        let names = |items: &[Item]| items.iter().map(|item| item.kind.name.clone()).collect::<Vec<_>>();
        let room = self[me].room;
        let bag = &self[me].bag;
        let people = self.present_in(room).filter(|&(id, _)| id != me).map(|(_, player)| player.name.clone());
        let first = first_word(typed).0;
        let has_second = typed.contains(' ');
        match verb {
            Verb::Move => self.atlas.room(room).exits.iter().map(|(way, _)| way.to_string()).collect(),
            Verb::Pickup => names(self.floor(room)),
            Verb::Drop | Verb::Add | Verb::Remove => names(bag),
            Verb::Ask => self.trade_of(me).map(|trade| names(&self[trade.other(me).player].bag)).unwrap_or_default(),
            Verb::Offer if has_second => {
                people.flat_map(|person| bag.iter().map(move |item| format!("{person} {}", item.kind.name))).collect()
            }
            Verb::Offer | Verb::RequestTrade | Verb::Accept | Verb::Reject | Verb::Cancel => people.collect(),
            Verb::Sort if has_second => vec![format!("{first} asc"), format!("{first} desc")],
            Verb::Sort => ["name", "weight", "price"].map(String::from).into(),
            Verb::Help => ENTRIES.iter().map(|entry| entry.word().into()).collect(),
            _ => Vec::new(),
        }
    }
}
