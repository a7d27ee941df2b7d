//! The owner's two files as something to edit: a tree of text that is written as tidy XML.
//!
//! It holds what was typed, mistakes and all, so that nothing is lost while a field is half filled in. Only the site's
//! own reader judges it.

mod check;
mod kind;
mod merge;
mod open;
mod path;
pub mod schema;
mod words;
mod write;

pub use check::Mistake;
pub use kind::{Kind, TEXT};
pub use path::Path;

use std::collections::BTreeMap;

use base::money::Pricing;
use serde::{Deserialize, Serialize};

use schema::{Count, PRICES, Part};

/// The text of `restaurant.xml` and `menu.xml`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Files {
    /// `restaurant.xml`.
    pub restaurant: String,
    /// `menu.xml`.
    pub menu: String,
}

/// Both files, open for editing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document(Node);

/// An element. A value that is empty is absent, as it is to the reader.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Node {
    values: BTreeMap<String, String>,
    children: BTreeMap<String, Vec<Node>>,
}

impl Document {
    /// A setting's value, which is empty if it is not set.
    pub fn get(&self, path: &Path, setting: &str) -> &str {
        self.find(path).and_then(|node| node.values.get(setting)).map_or("", String::as_str)
    }

    /// Sets a value, and makes any element on the way to it.
    pub fn set(&mut self, path: &Path, setting: &str, value: impl ToString) {
        // XML cannot hold these at all.
        let is_forbidden =
            |sign| matches!(sign, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        let value = value.to_string().replace(is_forbidden, "");
        let values = &mut self.make(path).values;
        if value.is_empty() {
            values.remove(setting);
        } else {
            values.insert(setting.into(), value);
        }
        let is_left_empty = self.find(path).is_some_and(|node| *node == Node::default());
        if is_left_empty && path.part().count != Count::Many {
            self.remove(path);
        }
    }

    /// The path of each of an element's children of one kind.
    pub fn list(&self, parent: &Path, part: &'static Part) -> Vec<Path> {
        let count = self.find(parent).map_or(0, |node| node.all(part).len());
        (0..count).map(|index| parent.nth(part, index)).collect()
    }

    /// Every element of a kind, wherever it is.
    pub fn all(&self, part: &'static Part) -> Vec<Path> {
        let mut paths = self.paths();
        paths.retain(|path| path.part() == part);
        paths
    }

    /// The address of every picture that either file names.
    pub fn pictures(&self) -> Vec<String> {
        let mut addresses = Vec::new();
        for path in self.paths() {
            let named =
                path.part().settings.iter().flat_map(|setting| setting.kind.pictures(self.get(&path, setting.name)));
            addresses.extend(named.map(String::from));
        }
        addresses.retain(|address| !address.is_empty());
        addresses.sort();
        addresses.dedup();
        addresses
    }

    /// Changes each picture's address.
    pub fn readdress_pictures(&mut self, new_address: impl Fn(&str) -> Option<String>) {
        for path in self.paths() {
            for setting in path.part().settings {
                let value = self.get(&path, setting.name).to_owned();
                for (old, new) in
                    setting.kind.pictures(&value).into_iter().filter_map(|old| Some((old, new_address(old)?)))
                {
                    self.set(&path, setting.name, self.get(&path, setting.name).replace(old, &new));
                }
            }
        }
    }

    /// Whether the element is there.
    pub fn has(&self, path: &Path) -> bool {
        self.find(path).is_some()
    }

    /// Adds an element after the others of its kind.
    pub fn add(&mut self, parent: &Path, part: &'static Part, values: &[(&str, &str)]) -> Path {
        let path = parent.nth(part, self.list(parent, part).len());
        self.make(&path);
        values.iter().for_each(|(setting, value)| self.set(&path, setting, value));
        path
    }

    /// Adds a copy of an element, with all that it holds.
    pub fn duplicate(&mut self, path: &Path) -> Path {
        let node = self.find(path).cloned().unwrap_or_default();
        let copy = self.add(&path.parent(), path.part(), &[]);
        *self.make(&copy) = node;
        copy
    }

    /// Removes an element. Those after it move up.
    pub fn remove(&mut self, path: &Path) {
        if self.has(path) {
            let children = &mut self.make(&path.parent()).children;
            children.entry(path.part().name.into()).or_default().remove(path.index());
            children.retain(|_, nodes| !nodes.is_empty());
        }
    }

    /// Has two elements change places.
    pub fn swap(&mut self, one: &Path, other: &Path) {
        if let Some((first, second)) = self.find(one).cloned().zip(self.find(other).cloned()) {
            *self.make(one) = second;
            *self.make(other) = first;
        }
    }

    fn paths(&self) -> Vec<Path> {
        let mut paths = vec![Path::default()];
        let mut next = 0;
        while let Some(parent) = paths.get(next).cloned() {
            paths.extend(parent.part().parts.iter().flat_map(|part| self.list(&parent, part)));
            next += 1;
        }
        paths
    }

    fn find(&self, path: &Path) -> Option<&Node> {
        path.steps().try_fold(&self.0, |node, (part, index)| node.all(part).get(index))
    }

    fn make(&mut self, path: &Path) -> &mut Node {
        path.steps().fold(&mut self.0, |node, (part, index)| {
            let siblings = node.children.entry(part.name.into()).or_default();
            siblings.resize(siblings.len().max(index + 1), Node::default());
            &mut siblings[index]
        })
    }

    /// How its amounts are read, whatever else is wrong with it.
    fn pricing(&self) -> Pricing {
        let given =
            |setting| Some(self.get(&Path::restaurant().to(&PRICES), setting).trim()).filter(|it| !it.is_empty());
        let usual = given("currency").map(|code| Pricing::in_currency(code.into())).unwrap_or_default();
        Pricing { symbol: given("symbol").map_or(usual.symbol.clone(), String::from), ..usual }
    }
}

impl Node {
    fn all(&self, part: &Part) -> &[Self] {
        self.children.get(part.name).map_or(&[], Vec::as_slice)
    }
}
