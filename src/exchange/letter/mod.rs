//! What one mail says, as plain data, and how that reads as text. It is worded in the locale that is in force.

mod deposit;
mod diners;
mod sample;
mod waitlist;
mod wording;

pub use diners::diners_page_of;
pub use sample::sample;
pub use wording::{Report, Writer, page_of};

use base::language::{Lang, Locale, said};
use base::time::Instant;
use booking::Booking;
use restaurant::Restaurant;

use crate::labelled::labelled;

/// One message, in the order in which it is read. All of it is plain text.
#[derive(Clone, Debug)]
pub struct Letter {
    /// Its reader's, in which it was worded.
    pub locale: Locale,
    /// The line that a mailbox lists.
    pub subject: String,
    /// Its first line.
    pub heading: String,
    /// What it has to say.
    pub paragraphs: Vec<Paragraph>,
    /// The first is the main one.
    pub buttons: Vec<Button>,
    /// The booking's particulars.
    pub facts: Vec<Fact>,
    /// The restaurant's name, address and phone.
    pub signature: Vec<String>,
    /// What it puts in the reader's calendar, or takes out.
    pub calendar: Option<CalendarEvent>,
    /// Where an answer goes, if not to the restaurant.
    pub reply_to: Option<String>,
}

/// A few sentences.
#[derive(Clone, Debug)]
pub struct Paragraph {
    /// Its text.
    pub words: String,
    /// Its language, if that is not the letter's.
    pub lang: Option<Lang>,
}

/// Something that the reader can do.
#[derive(Clone, Debug)]
pub struct Button {
    /// What it does.
    pub words: &'static str,
    /// A whole address.
    pub link: String,
}

/// One row of particulars.
#[derive(Clone, Debug)]
pub struct Fact {
    /// Its label.
    pub name: &'static str,
    /// It may have several lines.
    pub value: String,
}

/// A booking as it stood at some moment.
#[derive(Clone, Debug)]
pub struct CalendarEvent {
    /// The booking.
    pub booking: Booking,
    /// The moment.
    pub written: Instant,
}

impl Letter {
    fn new(subject: String, heading: &str, restaurant: &Restaurant) -> Self {
        let signature = [&restaurant.name.text, &restaurant.address, &restaurant.phone];
        Self {
            locale: Locale::current(),
            subject,
            heading: heading.into(),
            paragraphs: Vec::new(),
            buttons: Vec::new(),
            facts: Vec::new(),
            signature: signature.into_iter().filter(|line| !line.is_empty()).cloned().collect(),
            calendar: None,
            reply_to: None,
        }
    }

    /// An empty one is left out.
    fn paragraph(mut self, words: impl Into<String>) -> Self {
        self.paragraphs.extend(Some(Paragraph { words: words.into(), lang: None }).filter(|own| !own.words.is_empty()));
        self
    }

    /// A paragraph of the owner's, as they have translated it. An empty one is left out.
    fn owners_paragraph(mut self, text: &str) -> Self {
        let paragraph = Paragraph { words: said(text), lang: self.locale.lang_of(text).cloned() };
        self.paragraphs.extend((!text.is_empty()).then_some(paragraph));
        self
    }

    /// One with no link is left out.
    fn button(mut self, words: &'static str, link: Option<String>) -> Self {
        self.buttons.extend(link.map(|link| Button { words, link }));
        self
    }

    /// One with no value is left out.
    fn fact(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.facts.extend(Some(Fact { name, value: value.into() }).filter(|fact| !fact.value.is_empty()));
        self
    }

    /// All of it but the subject.
    pub fn text(&self) -> String {
        let labelled = |label: &str, value: &str| self.locale.apply(|| labelled(label, value));
        // A guest's own lines are indented, so that none can pass for one of ours.
        let indented = |value: &str| value.lines().collect::<Vec<_>>().join("\n  ");
        let facts: Vec<_> = self.facts.iter().map(|Fact { name, value }| labelled(name, &indented(value))).collect();
        let mut blocks = vec![self.heading.clone()];
        blocks.extend(self.paragraphs.iter().map(|paragraph| paragraph.words.clone()));
        blocks.extend(self.buttons.iter().map(|Button { words, link }| labelled(words, link)));
        blocks.extend([facts.join("\n"), self.signature.join("\n")]);
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}
