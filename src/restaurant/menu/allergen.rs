//! What a dish may contain that a guest must avoid.

use std::fmt;

use base::text::xml::value::short_text;
use serde::{Deserialize, Serialize};

/// The fourteen that a menu must declare in the United Kingdom and the European Union.
const STANDARD: &str =
    "celery crustaceans eggs fish gluten lupin milk molluscs mustard peanuts sesame soya sulphites tree-nuts";

/// One of the fourteen standard allergens, such as `tree-nuts`, or a word of the owner's own, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Allergen(pub String);

impl Allergen {
    /// The fourteen that food law names.
    pub fn standard() -> impl Iterator<Item = Self> {
        STANDARD.split(' ').map(|word| Self(word.into()))
    }

    /// Whether it is one of the fourteen.
    pub fn is_standard(&self) -> bool {
        STANDARD.split(' ').any(|standard| standard == self.0)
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

    pub(super) fn parse(word: &str) -> Result<Self, String> {
        Ok(Self(short_text(40)(word)?.to_ascii_lowercase().replace(' ', "-")))
    }
}

/// `tree nuts`.
impl fmt::Display for Allergen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace('-', " "))
    }
}
