//! A language tag.

use std::fmt;

use crate::time::stored_as_text;

/// A language, perhaps with its region: `fr`, or `de-CH`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, example = "fr"))]
pub struct Lang(pub(super) String);

impl Lang {
    /// The longest tag that RFC 5646 asks a program to take.
    pub(super) const LONGEST: usize = 35;

    /// The language in which the site is written.
    pub fn english() -> Self {
        Self("en".into())
    }

    /// The whole tag.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The language without its region, in lower case: `de`.
    pub fn code(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// Its region, if it names one: `CH`.
    pub fn region(&self) -> Option<&str> {
        self.0.split('-').skip(1).find(|part| part.len() == 2 || part.starts_with(|sign: char| sign.is_ascii_digit()))
    }

    /// The language in no region.
    pub fn without_region(&self) -> Self {
        Self(self.code().into())
    }

    /// Whether the two are one language, in whichever regions.
    pub fn is_like(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

stored_as_text!(Lang);
