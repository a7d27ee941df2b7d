//! The studio's rules, the document that it edits, and the pages that are made from the XML.
#![cfg(not(target_arch = "wasm32"))]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

#[path = "../../../tests/support/harness.rs"]
mod harness;
#[path = "../../../tests/support/mod.rs"]
mod support;

mod document;
mod draft;
mod floor;
mod languages;

use restaurant::Venue;
use restaurant::document::{Document, Files};

use crate::support::zones;

fn trattoria() -> Document {
    Document::open(&crate::example("trattoria"), zones).unwrap()
}

fn venue(document: &Document) -> Venue {
    document.write().read(zones).unwrap()
}

fn example(name: &str) -> Files {
    let read = |file| std::fs::read_to_string(harness::in_checkout(&format!("examples/{name}/{file}"))).unwrap();
    Files { restaurant: read("restaurant.xml"), menu: read("menu.xml") }
}
mod privacy;
