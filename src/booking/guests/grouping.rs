//! Telling which names, numbers and addresses are one guest's.
//!
//! 1. What the host has merged is one guest, and two whom the host has parted are never joined.
//! 2. Those with one phone number are one guest. If many people give it, as with a hotel's, their names must agree too.
//! 3. An email address, or a second number, joins two numbers only if every name at one agrees with every name at the
//!    other. So no chain leads from a guest to someone with another name and number. Where many people give the
//!    address, one word of a name is not enough to agree.
//! 4. Someone with no number joins the others at their address, unless several guests share it.

use std::collections::{BTreeMap, BTreeSet};

use super::identity::Alias;
use crate::model::name::Name;

/// A number or an address that more people give than this is an office's or a hotel's, and not a household's.
const LARGEST_HOUSEHOLD: usize = 3;

/// For each alias, the index of one that stands for its guest. `by_hand` has the aliases of each guest whom the host
/// has merged or parted.
pub(super) fn group(aliases: &[Alias], by_hand: &[Vec<usize>]) -> Vec<usize> {
    let mut groups = Groups::apart(aliases);
    by_hand.iter().for_each(|members| groups.settle(members));
    for members in sharing(aliases, |alias| alias.number.iter()) {
        if groups.is_household(&members) {
            groups.join_all(&members);
        } else {
            groups.join_namesakes(&members);
        }
    }
    let addresses = sharing(aliases, |alias| Some(&alias.email).filter(|email| !email.is_empty()).into_iter());
    let numbers = sharing(aliases, |alias| alias.number.iter().chain(&alias.other_numbers));
    addresses.iter().chain(&numbers).for_each(|members| groups.join_namesakes(members));
    for members in addresses {
        let guests = groups.among(&members);
        let with_numbers = guests.iter().filter(|&&guest| groups.of(guest).any(|alias| alias.number.is_some()));
        if with_numbers.count() <= 1 && groups.is_household(&members) {
            groups.join_all(&members);
        }
    }
    groups.leaders
}

/// The aliases that have each key, where more than one has it.
fn sharing<'a, Keys>(aliases: &'a [Alias], keys: impl Fn(&'a Alias) -> Keys) -> Vec<Vec<usize>>
where
    Keys: Iterator<Item = &'a String>,
{
    let mut by_key = BTreeMap::<_, Vec<_>>::new();
    for (index, alias) in aliases.iter().enumerate() {
        keys(alias).for_each(|key| by_key.entry(key).or_default().push(index));
    }
    by_key.into_values().filter(|members| members.len() > 1).collect()
}

struct Groups<'a> {
    aliases: &'a [Alias],
    /// For each alias, the one that stands for its group.
    leaders: Vec<usize>,
    /// For each that does, the group.
    members: Vec<Vec<usize>>,
    /// For each that does, whether the host has said who is in the group.
    is_settled: Vec<bool>,
}

impl<'a> Groups<'a> {
    fn apart(aliases: &'a [Alias]) -> Self {
        let all = 0..aliases.len();
        let members = all.clone().map(|index| vec![index]).collect();
        Self { aliases, leaders: all.collect(), members, is_settled: vec![false; aliases.len()] }
    }

    fn of(&self, leader: usize) -> impl Iterator<Item = &Alias> {
        self.members[leader].iter().map(|&member| &self.aliases[member])
    }

    fn among(&self, members: &[usize]) -> BTreeSet<usize> {
        members.iter().map(|&member| self.leaders[member]).collect()
    }

    fn settle(&mut self, members: &[usize]) {
        self.join_all(members);
        self.among(members).into_iter().for_each(|leader| self.is_settled[leader] = true);
    }

    /// Whether those who give one number or address are few, and the host has not parted them.
    /// Names that share a word count as one.
    fn is_household(&self, members: &[usize]) -> bool {
        let mut words = BTreeSet::new();
        let names = members.iter().map(|&member| &self.aliases[member].name).filter(|name| !name.is_empty());
        let people = names.filter(|name| {
            let is_new = name.words().all(|word| !words.contains(word));
            words.extend(name.words());
            is_new
        });
        people.count() <= LARGEST_HOUSEHOLD
            && self.among(members).into_iter().filter(|&leader| self.is_settled[leader]).count() <= 1
    }

    fn join_all(&mut self, members: &[usize]) {
        members.windows(2).for_each(|pair| self.join(pair[0], pair[1]));
    }

    fn join_namesakes(&mut self, members: &[usize]) {
        let agree = if self.is_household(members) { Name::is_like } else { Name::agrees_with };
        let mut by_word = BTreeMap::<&str, Vec<usize>>::new();
        for &member in members {
            let name = &self.aliases[member].name;
            for word in name.words() {
                let earlier = by_word.entry(word).or_default();
                for &other in earlier.iter() {
                    if self.may_join(member, other, agree) {
                        self.join(member, other);
                    }
                }
                earlier.push(member);
            }
        }
    }

    fn may_join(&self, one: usize, other: usize, agree: fn(&Name, &Name) -> bool) -> bool {
        let (own, theirs) = (self.leaders[one], self.leaders[other]);
        let are_strangers = |one: &Alias, other: &Alias| {
            let has_other_number =
                one.number.as_ref().zip(other.number.as_ref()).is_some_and(|(one, other)| one != other);
            has_other_number && !one.name.is_empty() && !other.name.is_empty() && !agree(&one.name, &other.name)
        };
        own != theirs
            && !(self.is_settled[own] && self.is_settled[theirs])
            && agree(&self.aliases[one].name, &self.aliases[other].name)
            && !self.of(own).any(|one| self.of(theirs).any(|other| are_strangers(one, other)))
    }

    fn join(&mut self, one: usize, other: usize) {
        let mut pair = [self.leaders[one], self.leaders[other]];
        pair.sort_by_key(|&leader| self.members[leader].len());
        let [smaller, larger] = pair;
        if smaller != larger {
            let mut moved = std::mem::take(&mut self.members[smaller]);
            moved.iter().for_each(|&member| self.leaders[member] = larger);
            self.members[larger].append(&mut moved);
            self.is_settled[larger] |= self.is_settled[smaller];
        }
    }
}
