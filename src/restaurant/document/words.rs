//! The owner's own words, which `<say>` translates.

use std::collections::BTreeSet;

use base::text::folded;

use super::schema::{ALLERGEN, BOTH_FILES, Part};
use super::{Document, Node};
use crate::Allergen;

impl Document {
    /// Each distinct text of the owner's that a guest can read, as the reader takes it, in the files' order.
    pub fn own_words(&self) -> Vec<String> {
        let mut words = Vec::new();
        gather(&self.0, &BOTH_FILES, &mut words);
        let mut seen = BTreeSet::new();
        words.retain(|text| !text.is_empty() && seen.insert(folded(text)));
        words
    }
}

fn gather(node: &Node, part: &Part, words: &mut Vec<String>) {
    let settings = part.settings.iter().filter(|setting| setting.is_wording);
    let texts = settings.filter_map(|setting| Some(setting.kind.as_read(node.values.get(setting.name)?.trim())));
    words.extend(texts.filter_map(|text| if part == &ALLERGEN { own_allergen(&text) } else { Some(text) }));
    for &part in part.parts {
        node.all(part).iter().for_each(|child| gather(child, part, words));
    }
}

/// As the site shows it, and so looks it up. The site has its own names for the standard ones.
fn own_allergen(text: &str) -> Option<String> {
    Allergen::parse(text).ok().filter(|allergen| !allergen.is_standard()).map(|allergen| allergen.0.replace('-', " "))
}
