//! From files to a document.

use base::t;
use base::text::xml::value::number;
use base::text::xml::{self, Tree};
use base::text::{Problems, decode};
use base::time::ZoneRules;

use super::schema::{Count, MENU, Part, RESTAURANT};
use super::{Document, Files, Kind, Node, Path, TEXT};
use crate::{Menu, Restaurant, Venue};

const NAMES: [&str; 2] = ["restaurant.xml", "menu.xml"];

impl Files {
    /// The text of both files, however they were saved. The error lists what is wrong, with each file's name.
    pub fn decode(restaurant: &[u8], menu: &[u8]) -> Result<Self, Vec<String>> {
        let text = |bytes, name| decode(bytes).map(as_utf8).map_err(|problems| problems.messages(name));
        Ok(Self { restaurant: text(restaurant, NAMES[0])?, menu: text(menu, NAMES[1])? })
    }

    /// What the site would make of them.
    pub fn read(&self, zones: ZoneRules) -> Result<Venue, Vec<String>> {
        let restaurant = Restaurant::read(self.restaurant.as_bytes(), zones).map_err(|it| it.messages(NAMES[0]))?;
        let menu = Menu::read_for(self.menu.as_bytes(), &restaurant).map_err(|it| it.messages(NAMES[1]))?;
        Ok(Venue { restaurant, menu })
    }

    /// Each file's name and text.
    pub fn named(&self) -> [(&'static str, &str); 2] {
        [(NAMES[0], &self.restaurant), (NAMES[1], &self.menu)]
    }
}

/// Text that has been decoded no longer is what its declaration says.
fn as_utf8(text: String) -> String {
    match text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")) {
        Some((declared, rest)) if declared.contains("encoding") && !declared.to_ascii_lowercase().contains("utf-8") => {
            format!("{}{rest}", super::write::DECLARATION)
        }
        _ => text,
    }
}

impl Document {
    /// Opens both files. A wrong value can be mended here. Anything that no form could show, such as an unknown
    /// element, cannot, and the error is then the reader's report.
    pub fn open(files: &Files, zones: ZoneRules) -> Result<Self, Vec<String>> {
        let mut document = Self::default();
        for ((name, text), part) in files.named().into_iter().zip([&RESTAURANT, &MENU]) {
            let tree = xml::tree(text.as_bytes()).map_err(|problems| problems.messages(name))?;
            let report = || match part == &MENU {
                true => Menu::read(text.as_bytes()).err(),
                false => Restaurant::read(text.as_bytes(), zones).err(),
            };
            let root = Some(&tree).filter(|tree| tree.name == part.name).and_then(|tree| node(tree, part));
            *document.make(&Path::default().to(part)) = root.ok_or_else(|| {
                report().unwrap_or_else(|| Problems::whole_file(t!("it cannot be edited here"))).messages(name)
            })?;
        }
        let pricing = document.pricing();
        for path in document.paths() {
            for setting in path.part().settings {
                let tidy = setting.kind.tidy(document.get(&path, setting.name), &pricing);
                if !tidy.is_empty() {
                    document.set(&path, setting.name, tidy);
                }
            }
        }
        Ok(document)
    }
}

fn node(tree: &Tree, part: &Part) -> Option<Node> {
    let is_root = part == &RESTAURANT || part == &MENU;
    let is_ours = |name: &str, value: &str| {
        let is_known_version = is_root && name == "version" && (value.is_empty() || number(1..=1)(value).is_ok());
        is_known_version || name.starts_with("xmlns") || name.starts_with("xsi:")
    };
    let attributes = tree.attributes.iter().map(|attribute| (attribute.name.as_str(), attribute.value.clone()));
    let kind = part.setting(TEXT).map_or(Kind::Text, |setting| setting.kind);
    let text = Some((TEXT, kind.as_read(&tree.text))).filter(|(_, text)| !text.trim().is_empty());
    let mut node = Node::default();
    for (name, value) in attributes.filter(|(name, value)| !is_ours(name, value)).chain(text) {
        part.setting(name)?;
        node.values.extend((!value.is_empty()).then(|| (name.into(), value)));
    }
    let mut seen = Vec::new();
    for child in &tree.children {
        let part = part.parts.iter().find(|part| part.name == child.name)?;
        if part.count != Count::Many {
            (!seen.contains(part)).then(|| seen.push(part))?;
        }
        let child = self::node(child, part)?;
        if part.count == Count::Many || child != Node::default() {
            node.children.entry(part.name.into()).or_default().push(child);
        }
    }
    Some(node)
}
