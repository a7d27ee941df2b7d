//! The studio's rules, the document that it edits, and the pages that are made from the XML.

mod document;
mod draft;
mod floor;
mod pages;

use hoa_hari::restaurant::Venue;
use hoa_hari::restaurant::document::Document;
use hoa_hari::studio::rules::EXAMPLES;

use crate::support::zones;

fn trattoria() -> Document {
    Document::open(&EXAMPLES[1].files(), zones).unwrap()
}

fn venue(document: &Document) -> Venue {
    document.write().read(zones).unwrap()
}
