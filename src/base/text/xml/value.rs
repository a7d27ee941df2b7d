//! Parsers for the values that XML attributes and text hold.

use std::ops::RangeInclusive;

use crate::language::or_list;
use crate::text::{ascii_digits, quoted};
use crate::{json, t};

/// Turns text into a value, or finishes the sentence "it should be …".
pub trait Parse<T>: Fn(&str) -> Result<T, String> {}

impl<T, F: Fn(&str) -> Result<T, String>> Parse<T> for F {}

/// Any text that is not empty.
pub fn text(value: &str) -> Result<String, String> {
    if value.is_empty() { Err(t!(context = "what a value should be", "filled in").into()) } else { Ok(value.into()) }
}

/// A short name for links and references, folded to lower case.
pub fn identifier(value: &str) -> Result<String, String> {
    let fits = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_';
    if (1..=40).contains(&value.len()) && value.bytes().all(fits) {
        Ok(value.to_ascii_lowercase())
    } else {
        Err(t!("up to 40 plain letters, digits and hyphens").into())
    }
}

/// `true` or `false`, also spelt `yes`, `no`, `1` and `0`.
pub fn boolean(value: &str) -> Result<bool, String> {
    match value.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Ok(true),
        "false" | "no" | "0" => Ok(false),
        _ => Err(t!("true or false").into()),
    }
}

/// A whole number within a range.
pub fn number(range: RangeInclusive<u32>) -> impl Parse<u32> {
    move |value| {
        let number = ascii_digits(value).parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| t!("a whole number from {low} to {high}", low = range.start(), high = range.end()))
    }
}

/// A number within a range, with a decimal point or a decimal comma.
pub fn decimal(range: RangeInclusive<i32>) -> impl Parse<f64> {
    move |value| {
        let (low, high) = (*range.start(), *range.end());
        // serde_json's number parser is in the download already; the standard one would add 10 KB.
        let plain = ascii_digits(value).replace(',', ".");
        let number = json::parse(plain.trim_start_matches('+').as_bytes()).and_then(|json| json.as_f64());
        number
            .filter(|number| (f64::from(low)..=f64::from(high)).contains(number))
            .ok_or_else(|| t!("a number from {low} to {high}", low, high))
    }
}

/// One of a list of words, in any letter case.
pub fn one_of<T: Copy>(choices: &[(&str, T)]) -> impl Parse<T> {
    move |value| match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(value)) {
        Some(&(_, choice)) => Ok(choice),
        None => Err(or_list(&choices.iter().map(|&(word, _)| word.to_owned()).collect::<Vec<_>>())),
    }
}

/// Up to `most` values with spaces or commas between them, none of them twice.
pub fn list<T: PartialEq>(most: usize, parse: impl Parse<T>) -> impl Parse<Vec<T>> {
    move |value| {
        let mut values = Vec::new();
        for word in value.split([' ', ',']).filter(|word| !word.is_empty()) {
            let one = parse(word)
                .map_err(|expected| t!("a list in which {word} is {expected}", word = quoted(word), expected))?;
            if values.contains(&one) || values.len() == most {
                return Err(t!("a list of at most {most}, with none of them twice", most));
            }
            values.push(one);
        }
        if values.is_empty() { Err(t!(context = "what a value should be", "filled in").into()) } else { Ok(values) }
    }
}

/// Text of up to `most` characters that is not empty.
pub fn short_text(most: usize) -> impl Parse<String> {
    move |value| if value.chars().count() > most { Err(t!("at most {most} characters", most)) } else { text(value) }
}
