//! Reading files as people really save them, and saying where they go wrong.

pub mod csv;
mod decode;
mod email;
mod encoding;
mod people;
mod problem;
mod unicode;
pub mod xml;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

pub use decode::{decode, decode_within};
pub use email::is_email;
pub use people::people;
pub use problem::{Fault, Problem, Problems};
pub use unicode::{ascii_digits, is_invisible};

/// The most that any hand-edited file may hold, in bytes.
pub const FILE_LIMIT: usize = 2 * 1024 * 1024;

/// A count with its noun: `1 table`, `2 tables`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// Two lower-case digits for each byte.
pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Items joined as in a sentence: `a, b and c` when `last` is `and`.
pub fn sentence_list(items: &[String], last: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., tail] => format!("{} {last} {tail}", rest.join(", ")),
    }
}

/// A value from a file, quoted for a message: cut short if it is long, and with no control character.
pub fn quoted(value: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = value.chars().map(|character| if character.is_control() { ' ' } else { character });
    let start: String = characters.by_ref().take(LONGEST).collect();
    format!("\"{start}{}\"", if characters.next().is_some() { "…" } else { "" })
}

/// Text with each run of white space as one space, and none at its ends.
pub fn folded(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text that keeps its lines, without the indent that they share in the file that holds them.
pub fn in_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_ascii().lines().map(str::trim_ascii_end).collect();
    let indents = lines.iter().skip(1).filter(|line| !line.is_empty());
    let shared = indents.map(|line| line.len() - line.trim_ascii_start().len()).min().unwrap_or(0);
    let rest = lines.iter().skip(1).map(|line| line.get(shared..).unwrap_or_default());
    lines.first().copied().into_iter().chain(rest).collect::<Vec<_>>().join("\n")
}

/// A text in runs, each with whether it is one of the words of a list that has spaces between them.
pub fn listed_words<'a>(text: &'a str, list: &str) -> Vec<(&'a str, bool)> {
    let is_gap = |character: char| character.is_ascii() && !character.is_ascii_alphabetic();
    let mut runs = Vec::new();
    let (mut start, mut place) = (0, 0);
    for piece in text.split_inclusive(is_gap) {
        let word = piece.trim_end_matches(is_gap);
        if !word.is_empty() && list.split(' ').any(|listed| listed.eq_ignore_ascii_case(word)) {
            runs.extend([(&text[start..place], false), (word, true)]);
            start = place + word.len();
        }
        place += piece.len();
    }
    runs.push((&text[start..], false));
    runs
}

/// Text as one part of a URL: all but RFC 3986's unreserved characters are percent-encoded.
pub fn url_encode(text: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(text, RESERVED).to_string()
}

/// A hash that is the same in every release, for ids that follow from what they name. It is FNV-1a, and keeps no secret.
pub fn fingerprint(text: &str) -> String {
    const BASIS: u128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D;
    const PRIME: u128 = (1 << 88) + 0x13B;
    format!("{:032x}", text.bytes().fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
}

/// A lower-case letter as it is typed on a keyboard that has no macrons.
pub fn without_macron(letter: char) -> char {
    match letter {
        'ā' => 'a',
        'ē' => 'e',
        'ī' => 'i',
        'ō' => 'o',
        'ū' => 'u',
        other => other,
    }
}
