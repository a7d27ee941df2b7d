//! Every element and setting of the two files, in the order in which they are written, with the words for their forms.
//!
//! A test holds this against the XSD files. The limits on each value are the reader's alone.

mod both;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod events;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod menu;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod pages;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod questions;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod restaurant;
#[allow(missing_docs, reason = "each has its name and its labels")]
mod rooms;

pub use both::BOTH_FILES;
pub use events::*;
pub use menu::*;
pub use pages::*;
pub use questions::*;
pub use restaurant::*;
pub use rooms::*;

use base::language::Phrase;

use super::Kind;

/// A kind of element.
#[derive(Debug)]
pub struct Part {
    /// Its name in the XML.
    pub name: &'static str,
    /// How many its parent has.
    pub count: Count,
    /// Its attributes, and its text if it has any.
    pub settings: &'static [Setting],
    /// The kinds of element that it holds.
    pub parts: &'static [&'static Part],
}

/// How many of an element there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Always one.
    One,
    /// One, if anything in it is set.
    Optional,
    /// A list.
    Many,
}

/// One value of an element.
#[derive(Debug, PartialEq)]
pub struct Setting {
    /// Its name in the XML, or [`TEXT`](super::TEXT).
    pub name: &'static str,
    /// What it holds.
    pub kind: Kind,
    /// Its name in a form.
    pub label: Phrase,
    /// A line of help.
    pub hint: Option<Phrase>,
    /// Whether it holds words of the owner's that a guest reads, and that can be translated.
    pub is_wording: bool,
}

impl Part {
    /// Its setting of this name.
    pub fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}

/// Each is a static of its own, and two may have one name.
impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Setting {
    const fn hinted(self, hint: Phrase) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

const fn setting(name: &'static str, kind: Kind, label: Phrase) -> Setting {
    Setting { name, kind, label, hint: None, is_wording: false }
}

/// A setting that holds the owner's own words.
const fn wording(name: &'static str, kind: Kind, label: Phrase) -> Setting {
    Setting { is_wording: true, ..setting(name, kind, label) }
}

/// An element with no children.
const fn leaf(name: &'static str, count: Count, settings: &'static [Setting]) -> Part {
    Part { name, count, settings, parts: &[] }
}
