//! The rules' values in another language, and with the owner's own words translated.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

use base::language::{Catalogue, Locale};
use base::money::Cents;
use base::time::Instant;
use booking::report::Share;
use booking::{Line, Refusal};
use weather::{Reading, Verdict};
use wording::prelude::*;
use wording::present_weather;

const GERMAN: Catalogue = &[
    &["after a colon\u{4}it is snowing now", "es schneit gerade"],
    &["{area} is closed: {weather}.", "{area} ist geschlossen: {weather}."],
];

/// For a German guest of an English house, whose owner has translated these words. They are in order.
fn german(sayings: &[(&str, &str)]) -> Locale {
    let sayings = sayings.iter().map(|&(own, translation)| (own.into(), translation.into())).collect();
    Locale::new(&"de".parse().unwrap(), &"en-GB".parse().unwrap(), None, sayings, |_| Some(GERMAN))
}

#[test]
fn a_refusal_is_worded_for_its_reader_with_the_owners_translations() {
    let refusal = Refusal::Weather { area: "Garden".into(), verdict: Verdict::SnowNow };
    german(&[("Garden", "Garten")]).apply(|| {
        assert_eq!(refusal.in_words(), "Garten ist geschlossen: es schneit gerade.");
        assert_eq!(refusal.in_english(), "Garden is closed: it is snowing now.");
    });
}

#[test]
fn a_lines_dish_and_options_are_each_translated() {
    let line = |name: &str, options: usize| Line {
        dish: "soup".into(),
        options: vec![String::new(); options],
        name: name.into(),
        price: Cents(500),
        quantity: 2,
        requirements: Vec::new(),
        allergens: Vec::new(),
    };
    german(&[("Large", "Groß"), ("Soup", "Suppe"), ("Tea (pot)", "Tee (Kanne)")]).apply(|| {
        assert_eq!(line("Soup (Large, Vegan)", 2).in_words(), "2 × Suppe (Groß, Vegan)");
        assert_eq!(line("Tea (pot)", 0).in_words(), "2 × Tee (Kanne)");
        assert_eq!(line("Tea (pot) (Large)", 1).in_words(), "2 × Tee (Kanne) (Groß)");
        assert_eq!(line("Pie (Small)", 1).in_words(), "2 × Pie (Small)");
    });
}

#[test]
fn snow_is_not_called_wet() {
    let reading = Reading { at: Instant(0), celsius: Some(-2.5), wet: Some(true), severe: Some(true), snow: true };
    assert_eq!(present_weather(reading).unwrap(), "Now −2.5\u{A0}°C and snowing.");
    assert_eq!(present_weather(Reading { celsius: None, snow: false, ..reading }).unwrap(), "Now wet.");
}

#[test]
fn a_rate_has_the_readers_decimal_mark() {
    assert_eq!(german(&[]).apply(|| Share { part: 1, whole: 8 }.in_words()), "12,5%");
}
