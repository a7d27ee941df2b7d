//! Joins what two editors have done to the same files.

use std::collections::{BTreeMap, BTreeSet};

use super::{Document, Node};

/// The settings by which one of several like elements is known.
const KEYS: [&str; 3] = ["id", "number", "name"];

/// The elements to whose list both editors may add, each with the setting by which one is known.
const SETS: [(&str, &str); 3] = [("language", "code"), ("say", "for"), ("message", "kind")];

impl Document {
    /// Both sets of changes to `base`, unless they touch the same setting or both reshape the same list.
    pub fn merged(base: &Self, mine: &Self, theirs: &Self) -> Option<Self> {
        merge([&base.0, &mine.0, &theirs.0]).map(Self)
    }
}

/// The changed one of the last two, if only one is changed or they agree.
fn settled<T: PartialEq>([base, mine, theirs]: [T; 3]) -> Option<T> {
    if mine == base { Some(theirs) } else { (theirs == base || theirs == mine).then_some(mine) }
}

fn merge(nodes: [&Node; 3]) -> Option<Node> {
    let mut merged = Node::default();
    for name in nodes.iter().flat_map(|node| node.values.keys()).collect::<BTreeSet<_>>() {
        let value = settled(nodes.map(|node| node.values.get(name)))?;
        merged.values.extend(value.map(|value| (name.clone(), value.clone())));
    }
    for name in nodes.iter().flat_map(|node| node.children.keys()).collect::<BTreeSet<_>>() {
        let lists = nodes.map(|node| node.children.get(name).map_or(&[][..], Vec::as_slice));
        let list = match (settled(lists), SETS.iter().find(|(element, _)| element == name)) {
            (Some(list), _) => list.to_vec(),
            (None, Some((_, key))) => merge_sets(lists, key)?,
            (None, None) => merge_lists(lists)?,
        };
        merged.children.extend((!list.is_empty()).then(|| (name.clone(), list)));
    }
    Some(merged)
}

fn merge_sets(lists: [&[Node]; 3], key: &str) -> Option<Vec<Node>> {
    let keyed = lists.map(|list| list.iter().map(|node| (node.values.get(key), node)).collect::<BTreeMap<_, _>>());
    keyed.iter().zip(lists).all(|(distinct, list)| distinct.len() == list.len()).then_some(())?;
    let [_, mine, theirs] = lists;
    let only_mine = mine.iter().filter(|node| !keyed[2].contains_key(&node.values.get(key)));
    let mut merged = Vec::new();
    for node in theirs.iter().chain(only_mine) {
        merged.extend(match keyed.each_ref().map(|nodes| nodes.get(&node.values.get(key)).copied()) {
            [base, Some(mine), Some(theirs)] => Some(merge([base.unwrap_or(&Node::default()), mine, theirs])?),
            found => settled(found)?.cloned(),
        });
    }
    Some(merged)
}

fn merge_lists(lists: [&[Node]; 3]) -> Option<Vec<Node>> {
    let [base, mine, theirs] = lists;
    if let ([base], [mine], [theirs]) = (base, mine, theirs)
        && key(base) == key(mine)
        && key(base) == key(theirs)
    {
        return Some(vec![merge([base, mine, theirs])?]);
    }
    let keys = lists.map(|list| list.iter().map(key).collect::<Option<Vec<_>>>());
    let [Some(base_keys), Some(my_keys), Some(their_keys)] = keys else { return None };
    let are_distinct = |keys: &Vec<&String>| keys.iter().collect::<BTreeSet<_>>().len() == keys.len();
    let kept = settled([&base_keys, &my_keys, &their_keys])?;
    [&base_keys, &my_keys, &their_keys].into_iter().all(are_distinct).then_some(())?;
    let find = |wanted| lists.map(|list| list.iter().find(|node| key(node) == Some(wanted)));
    // What one has removed, the other must have left alone.
    base_keys.iter().filter(|key| !kept.contains(key)).try_for_each(|&key| settled(find(key)).map(drop))?;
    let merge_one = |&key| match find(key) {
        [Some(base), Some(mine), Some(theirs)] => merge([base, mine, theirs]),
        found => settled(found)?.cloned(),
    };
    kept.iter().map(merge_one).collect()
}

fn key(node: &Node) -> Option<&String> {
    KEYS.iter().find_map(|key| node.values.get(*key))
}
