//! A language tag.

use std::fmt;
use std::str::FromStr;

use crate::t;
use crate::time::stored_as_text;

/// A language, perhaps with its region: `fr`, or `de-CH`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(value_type = String, example = "fr"))]
pub struct Lang(String);

impl Lang {
    /// The longest tag that RFC 5646 asks a program to take.
    const LONGEST: usize = 35;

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

impl FromStr for Lang {
    type Err = String;

    /// Reads any letter case, and `de_DE` too.
    fn from_str(tag: &str) -> Result<Self, String> {
        let spell = |(place, part): (usize, &str)| {
            let is_plain = part.bytes().all(|byte| byte.is_ascii_alphabetic() || (place > 0 && byte.is_ascii_digit()));
            match (place, part.len()) {
                _ if !is_plain => None,
                (0, 2..=3) => Some(part.to_ascii_lowercase()),
                (1.., 2) => Some(part.to_ascii_uppercase()),
                (1.., 1..=8) => Some(part.to_owned()),
                _ => None,
            }
        };
        let parts: Option<Vec<_>> = tag.split(['-', '_']).enumerate().map(spell).collect();
        let parts = parts.filter(|_| tag.len() <= Self::LONGEST);
        parts.map(|parts| Self(parts.join("-"))).ok_or_else(|| t!("a language tag like en-GB").into())
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

stored_as_text!(Lang);
