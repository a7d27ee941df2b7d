//! The owner's own words, which `<say>` translates.

use std::collections::BTreeSet;

use super::schema::{ALLERGEN, BOTH_FILES, Part};
use super::write::folded;
use super::{Document, Node};
use crate::Allergen;

impl Document {
    /// Each distinct text of the owner's that a guest can read, with its white space folded, in the files' order.
    pub fn own_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        gather(&self.0, &BOTH_FILES, &mut words);
        let mut seen = BTreeSet::new();
        words.retain(|text| !text.is_empty() && seen.insert(text.clone()));
        words
    }
}

fn gather(node: &Node, part: &Part, words: &mut Vec<String>) {
    let settings = part.settings.iter().filter(|setting| setting.is_wording);
    let texts = settings.filter_map(|setting| node.values.get(setting.name)).map(|text| folded(text.trim()));
    words.extend(texts.filter(|text| part != &ALLERGEN || !is_standard_allergen(text)));
    for &part in part.parts {
        node.all(part).iter().for_each(|child| gather(child, part, words));
    }
}

/// The site has its own names for these.
fn is_standard_allergen(text: &str) -> bool {
    Allergen(text.to_ascii_lowercase().replace(' ', "-")).is_standard()
}
