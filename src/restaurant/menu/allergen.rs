//! What a dish may contain that a guest must avoid.

use std::fmt;

use base::language::{Phrase, said};
use base::phrase;
use base::text::xml::value::short_text;
use serde::{Deserialize, Serialize};

/// The fourteen that a menu must declare in the United Kingdom and the European Union.
const STANDARD: [(&str, Phrase); 14] = [
    ("celery", phrase!(context = "allergen", "celery")),
    ("crustaceans", phrase!(context = "allergen", "crustaceans")),
    ("eggs", phrase!(context = "allergen", "eggs")),
    ("fish", phrase!(context = "allergen", "fish")),
    ("gluten", phrase!(context = "allergen", "gluten")),
    ("lupin", phrase!(context = "allergen", "lupin")),
    ("milk", phrase!(context = "allergen", "milk")),
    ("molluscs", phrase!(context = "allergen", "molluscs")),
    ("mustard", phrase!(context = "allergen", "mustard")),
    ("peanuts", phrase!(context = "allergen", "peanuts")),
    ("sesame", phrase!(context = "allergen", "sesame")),
    ("soya", phrase!(context = "allergen", "soya")),
    ("sulphites", phrase!(context = "allergen", "sulphites")),
    ("tree-nuts", phrase!(context = "allergen", "tree nuts")),
];

/// One of the fourteen standard allergens, such as `tree-nuts`, or a word of the owner's own, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Allergen(pub String);

impl Allergen {
    /// The fourteen that food law names.
    pub fn standard() -> impl Iterator<Item = Self> {
        STANDARD.into_iter().map(|(word, _)| Self(word.into()))
    }

    /// Whether it is one of the fourteen.
    pub fn is_standard(&self) -> bool {
        STANDARD.iter().any(|(word, _)| *word == self.0)
    }

    /// `gluten, tree nuts`.
    pub fn list<'a>(allergens: impl IntoIterator<Item = &'a Self>) -> String {
        allergens.into_iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }

    /// Adds it to a list that is in order, unless it is there.
    pub fn add_to(&self, allergens: &mut Vec<Self>) {
        if let Err(place) = allergens.binary_search(self) {
            allergens.insert(place, self.clone());
        }
    }

    pub(crate) fn parse(word: &str) -> Result<Self, String> {
        Ok(Self(short_text(40)(word)?.to_ascii_lowercase().replace(' ', "-")))
    }
}

/// `tree nuts`.
/// Its name in the reader's language.
impl fmt::Display for Allergen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match STANDARD.iter().find(|(word, _)| *word == self.0) {
            Some((_, name)) => f.write_str(name.text()),
            None => f.write_str(&said(&self.0.replace('-', " "))),
        }
    }
}
