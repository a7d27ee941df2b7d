//! Messages: written in English in the source, and looked up in the reader's catalogue.

use super::cldr;
use super::locale::in_force;
use crate::time::ClockTime;

/// A message in the reader's language. `scripts/languages update` finds each use, and lists it in the catalogues.
///
/// ```text
/// t!("Book a table")                                        // a &'static str
/// t!("Table {table} is taken until {end}.", table, end = sitting.end)
/// t!("{count} person" | "{count} people", count = guests)   // `count` comes first, and picks the form
/// t!(context = "a table's state", "Free")                   // where the English has two meanings
/// ```
#[macro_export]
macro_rules! t {
    ($(context = $context:literal,)? $english:literal $(,)?) => {
        $crate::language::translate(concat!($($context, "\u{4}",)? $english))
    };
    ($(context = $context:literal,)? $one:literal | $many:literal, $first:ident $(= $count:expr)? $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $crate::place!($first $(= $count)?);
        $crate::language::fill(
            $crate::language::translate_for(concat!($($context, "\u{4}",)? $one), $many, u64::try_from(count).unwrap_or_default()),
            &[("count", &count), $((stringify!($name), &$crate::place!($name $(= $value)?))),*],
        )
    }};
    ($(context = $context:literal,)? $english:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::language::fill(
            $crate::t!($(context = $context,)? $english),
            &[$((stringify!($name), &$crate::place!($name $(= $value)?))),+],
        )
    };
}

/// The value of one place in [`t!`].
#[doc(hidden)]
#[macro_export]
macro_rules! place {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// A [`Phrase`], for a constant. It is written as [`t!`] is, and has no places.
#[macro_export]
macro_rules! phrase {
    ($(context = $context:literal,)? $english:literal $(,)?) => {
        $crate::language::Phrase(concat!($($context, "\u{4}",)? $english))
    };
}

/// A message that is looked up when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(#[doc(hidden)] pub &'static str);

impl Phrase {
    /// In the reader's language.
    pub fn text(self) -> &'static str {
        translate(self.0)
    }
}

/// What may stand in a message's place. A date or an amount must first be written in one of its forms.
pub trait Place {
    /// As the reader sees it.
    fn shown(&self) -> String;
}

macro_rules! shown_plainly {
    ($($type:ty),*) => {
        $(impl Place for $type {
            fn shown(&self) -> String {
                self.to_string()
            }
        })*
    };
}
shown_plainly!(str, String, char, u8, u16, u32, u64, usize, i16, i32, i64);

impl<T: Place + ?Sized> Place for &T {
    fn shown(&self) -> String {
        T::shown(self)
    }
}

impl Place for ClockTime {
    fn shown(&self) -> String {
        Self::shown(*self)
    }
}

/// gettext's mark between a message's context and its English.
const CONTEXT_ENDS: char = '\u{4}';

fn forms_of(key: &str) -> Option<&'static [&'static str]> {
    let catalogue = in_force().catalogue;
    let place = catalogue.binary_search_by(|row| row.first().copied().cmp(&Some(key))).ok()?;
    catalogue[place].get(1..)
}

fn english_of(key: &str) -> &str {
    key.split_once(CONTEXT_ENDS).map_or(key, |(_, english)| english)
}

// The build finds a bundle's messages by their English in its wasm, where inlining could scatter a short one.
/// The message whose English this is. In the source, use [`t!`], which also lists it in the catalogues.
#[inline(never)]
pub fn translate(key: &str) -> &str {
    forms_of(key).and_then(<[_]>::first).map_or_else(|| english_of(key), |text| text)
}

/// As [`translate`], in the form that goes with a count.
#[inline(never)]
pub fn translate_for<'a>(key: &'a str, many: &'a str, count: u64) -> &'a str {
    // A catalogue has its forms in CLDR's order, and may let its last stand for those of fractions and millions.
    let form = |forms: &'static [_]| forms.get(cldr::plural_form(&in_force().words, count)?).or(forms.last()).copied();
    forms_of(key).and_then(form).unwrap_or_else(|| if count == 1 { english_of(key) } else { many })
}

/// A run of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Its own words.
    Words(&'a str),
    /// The name of a place, without its braces.
    Place(&'a str),
}

/// A message's words and places, in order.
pub fn pieces(message: &str) -> impl Iterator<Item = Piece<'_>> {
    let runs = message.split(['{', '}']).enumerate().filter(|(_, run)| !run.is_empty());
    runs.map(|(place, run)| if place % 2 == 0 { Piece::Words(run) } else { Piece::Place(run) })
}

/// A message with its places filled. A value is never itself searched for places.
#[doc(hidden)]
pub fn fill(message: &str, values: &[(&str, &dyn Place)]) -> String {
    let mut text = String::new();
    for piece in pieces(message) {
        match piece {
            Piece::Words(words) => text.push_str(words),
            Piece::Place(place) => match values.iter().find(|(name, _)| *name == place) {
                Some((_, value)) => text.push_str(&value.shown()),
                None => text.extend(["{", place, "}"]),
            },
        }
    }
    text
}
