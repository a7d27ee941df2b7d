//! What a hero's name may be, whether it is typed or loaded.

use base::text::is_invisible;
use unicode_normalization::UnicodeNormalization;

use super::require;

/// The most characters in a name.
const LONGEST_NAME: usize = 20;

pub(super) fn is_sized<Context>(name: &str, _: &Context) -> garde::Result {
    require(!name.is_empty(), "Give your hero a name.")?;
    let length = name.chars().count();
    require(length <= LONGEST_NAME, format_args!("A name can have {LONGEST_NAME} letters, and that has {length}."))
}

/// Control codes would reach a terminal, and direction marks would turn the words around the name.
pub(super) fn is_printable<Context>(name: &str, _: &Context) -> garde::Result {
    let is_unseen = |sign: char| sign.is_control() || matches!(sign, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    require(!name.contains(is_unseen), "A name cannot have invisible characters.")?;
    require(name.contains(char::is_alphabetic), "A name needs at least one letter.")
}

/// Some letters leave no mark. Only a new name is held to this, so that every saved hero still loads.
pub(super) fn can_be_seen<Context>(name: &str, _: &Context) -> garde::Result {
    require(as_seen(name).contains(char::is_alphabetic), "A name needs at least one letter that can be seen.")
}

/// What is the same in two names that look the same, in any letter case.
pub(super) fn as_seen(name: &str) -> String {
    let marks: String = name.nfc().filter(|&sign| !is_invisible(sign)).collect();
    marks.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}
