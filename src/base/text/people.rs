//! A party's size in words.

/// `1 person`, `2 people`.
pub fn people(number: u32) -> String {
    crate::t!("{count} person" | "{count} people", count = number)
}
