//! Matching what a child types with what was meant.

use base::text::{is_invisible, without_macron};

/// The text in lower case, without macrons or invisible characters, and with single spaces.
pub fn fold(text: &str) -> String {
    let plain = |sign| if sign == '’' { '\'' } else { without_macron(sign) };
    let is_ignored = |sign: char| sign == '\u{304}' || (!sign.is_ascii() && is_invisible(sign));
    tidy(&text.replace(is_ignored, "")).to_lowercase().chars().map(plain).collect()
}

/// The text on one line, with single spaces.
pub fn tidy(text: &str) -> String {
    let pieces = text.split(|sign: char| sign.is_whitespace() || sign.is_control());
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether two names are the same but for letter case, macrons and spacing.
pub fn same(one: &str, other: &str) -> bool {
    one == other || fold(one) == fold(other)
}

/// The first word of tidy text, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// What was typed and not found, with the likeliest thing that was meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub(super) typed: String,
    meant: Option<String>,
}

impl Miss {
    pub(super) fn among<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let folded = fold(typed);
        let slips_allowed = if folded.chars().count() <= 4 { 1 } else { 2 };
        let slips = |name: &str| {
            let name = fold(name);
            let is_part = folded.len() >= 3 && name.contains(&folded);
            strsim::osa_distance(&name, &folded).min(if is_part { slips_allowed } else { usize::MAX })
        };
        let nearest = known.into_iter().map(|name| (slips(name), name)).min_by_key(|&(slips, _)| slips);
        let meant = nearest.filter(|&(slips, _)| slips <= slips_allowed).map(|(_, name)| name.to_owned());
        Self { typed: typed.to_owned(), meant }
    }

    /// A sentence to add to the refusal, or nothing.
    pub(super) fn hint(&self) -> String {
        self.meant.as_ref().map(|meant| format!(" Did you mean \"{meant}\"?")).unwrap_or_default()
    }
}

/// The place of the first name spelt exactly so, or failing that, the first that is the [`same`].
pub fn find<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize, Miss> {
    let exact = names.clone().position(|name| name == typed);
    exact.or_else(|| names.clone().position(|name| same(name, typed))).ok_or_else(|| Miss::among(typed, names))
}
