//! What one message says, as plain data, and how that reads as text and as HTML.

use askama::Template;
use base::time::Instant;
use booking::Booking;
use restaurant::{Restaurant, Swatch};

/// One message, in the order in which it is read. All of it is plain text, which the HTML escapes.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub subject: String,
    pub heading: String,
    pub paragraphs: Vec<String>,
    /// The first is the main one.
    pub buttons: Vec<Button>,
    pub facts: Vec<Fact>,
    /// What it puts in the reader's calendar, or takes out.
    pub calendar: Option<CalendarEntry>,
    /// Where an answer goes, if not to the restaurant.
    pub reply_to: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub words: String,
    /// A whole address.
    pub link: String,
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub name: &'static str,
    /// It may have several lines.
    pub value: String,
}

/// A booking as it stood at some moment.
#[derive(Clone, Debug)]
pub struct CalendarEntry {
    pub booking: Booking,
    pub written: Instant,
}

#[derive(Template)]
#[template(path = "letter.html")]
struct Page<'a> {
    letter: &'a Letter,
    restaurant: &'a Restaurant,
    signature: Vec<&'a str>,
    banner: Swatch,
    main_button: Swatch,
}

impl Letter {
    pub fn new(subject: impl Into<String>, heading: impl Into<String>) -> Self {
        Self { subject: subject.into(), heading: heading.into(), ..Self::default() }
    }

    pub fn paragraph(mut self, words: impl Into<String>) -> Self {
        self.paragraphs.push(words.into());
        self
    }

    /// One with no link is left out.
    pub fn button(mut self, words: impl Into<String>, link: Option<String>) -> Self {
        self.buttons.extend(link.map(|link| Button { words: words.into(), link }));
        self
    }

    /// One with no value is left out.
    pub fn fact(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.facts.extend(Some(Fact { name, value: value.into() }).filter(|fact| !fact.value.is_empty()));
        self
    }

    pub fn text(&self, restaurant: &Restaurant) -> String {
        let buttons = self.buttons.iter().map(|Button { words, link }| format!("{words}: {link}"));
        // A guest's own lines are indented, so that none can pass for one of ours.
        let indented = |value: &str| value.lines().collect::<Vec<_>>().join("\n  ");
        let facts: Vec<_> =
            self.facts.iter().map(|Fact { name, value }| format!("{name}: {}", indented(value))).collect();
        let mut blocks = vec![self.heading.clone()];
        blocks.extend(self.paragraphs.iter().cloned().chain(buttons));
        blocks.extend([facts.join("\n"), signature(restaurant).join("\n")]);
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }

    pub fn html(&self, restaurant: &Restaurant) -> askama::Result<String> {
        let theme = &restaurant.look.theme;
        let page = Page {
            letter: self,
            restaurant,
            signature: signature(restaurant),
            banner: Swatch::banner(theme),
            main_button: Swatch::button(theme),
        };
        page.render()
    }
}

fn signature(restaurant: &Restaurant) -> Vec<&str> {
    let lines = [&restaurant.name.text, &restaurant.address, &restaurant.phone];
    lines.into_iter().map(String::as_str).filter(|line| !line.is_empty()).collect()
}
