//! Reads the XML that an owner edits, and reports every mistake with its line.
//!
//! A format is described by asking an [`Element`] for its attributes and children. Whatever is
//! left unasked is reported as unknown, so the reader of a format is also its validator. Names
//! are matched without regard to letter case.

mod element;
mod tree;
mod unique;
pub mod value;

pub use element::Element;
pub use tree::{Attribute, Node as Tree};
pub use unique::Unique;

use std::cell::RefCell;

use super::{Problems, decode};
use crate::t;

/// The newest `version` of the root element that this release reads.
const VERSION: u32 = 1;

/// Reads a file whose root element is `root` by handing that element to `format`.
///
/// `format` may return `None` only after a problem has been reported.
pub fn read<T>(bytes: &[u8], root: &str, format: impl FnOnce(&mut Element<'_>) -> Option<T>) -> Result<T, Problems> {
    let node = tree(bytes)?;
    if node.name != root {
        return Err(Problems::at(
            node.line,
            t!("expected <{root}>, but this file holds <{element}>", root, element = node.name),
        ));
    }
    let problems = RefCell::new(Problems::default());
    let mut element = Element::new(&node, &problems);
    if let Some(newer) = element.optional("version", value::number(1..=u32::MAX)).filter(|&v| v > VERSION) {
        let cause =
            t!("this file is version {newer}, and this release reads up to version {known}", newer, known = VERSION);
        return Err(Problems::at(node.line, cause));
    }
    let value = format(&mut element);
    drop(element);
    let problems = problems.into_inner();
    match value {
        Some(value) => problems.or(value),
        None => Err(problems),
    }
}

/// The name of the file's root element, in lower case.
pub fn root_name(bytes: &[u8]) -> Result<String, Problems> {
    Ok(tree(bytes)?.name)
}

/// A well-formed file's elements, whatever they mean.
pub fn tree(bytes: &[u8]) -> Result<Tree, Problems> {
    tree::parse(&decode(bytes)?)
}
