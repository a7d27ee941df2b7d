//! A language tag as files, links and browsers write it.

use std::str::FromStr;

use super::Lang;
use crate::t;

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
