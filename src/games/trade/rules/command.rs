//! A typed line, understood.

use std::str::FromStr;

use kit::geometry::Compass;

use super::help::{ENTRIES, Entry, Verb};
use super::words::{Miss, first_word, fold, tidy};
use super::{Key, Order, Refusal};

/// Something that a player does. Names of players and items are as they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`help` explains each, from the table in help.rs")]
pub enum Command {
    Look,
    Move(Compass),
    Pickup(String),
    Drop(String),
    Inventory,
    Sort(Option<Key>, Option<Order>),
    Say(String),
    Online,
    Offer { to: String, item: String },
    RequestTrade(String),
    Accept(Option<String>),
    Reject(Option<String>),
    Add(String),
    Remove(String),
    Ask(String),
    Confirm,
    Cancel,
    CancelOne(String),
    Quest,
    Finish,
    History,
    Help(Option<String>),
    Quit,
}

impl FromStr for Command {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Self, Refusal> {
        let line = tidy(line);
        let (word, rest) = match first_word(&line) {
            (pick, rest) if fold(pick) == "pick" && fold(first_word(rest).0) == "up" => ("pickup", first_word(rest).1),
            split => split,
        };
        if let (Ok(direction), "") = (direction(word), rest) {
            return Ok(Self::Move(direction));
        }
        let entry = entry(word)?;
        let usage = || Refusal::Usage(entry.usage);
        let optional = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let required = |text| optional(text).ok_or_else(usage);
        let alone = |command| if rest.is_empty() { Ok(command) } else { Err(usage()) };
        let (second, remainder) = first_word(rest);
        match entry.verb {
            Verb::Look => Ok(Self::Look),
            Verb::Move => direction(&required(rest)?).map(Self::Move),
            Verb::Pickup => required(rest).map(Self::Pickup),
            Verb::Drop => required(rest).map(Self::Drop),
            Verb::Inventory => alone(Self::Inventory),
            // A detail that is not understood is asked for, like one that is missing.
            Verb::Sort => Ok(Self::Sort(Key::parse(second), Order::parse(remainder))),
            Verb::Say => required(rest).map(Self::Say),
            Verb::Online => alone(Self::Online),
            Verb::Offer => Ok(Self::Offer { to: required(second)?, item: required(remainder)? }),
            Verb::RequestTrade => required(rest).map(Self::RequestTrade),
            Verb::Accept => Ok(Self::Accept(optional(rest))),
            Verb::Reject => Ok(Self::Reject(optional(rest))),
            Verb::Add => required(rest).map(Self::Add),
            Verb::Remove => required(rest).map(Self::Remove),
            Verb::Ask => required(rest).map(Self::Ask),
            Verb::Confirm => alone(Self::Confirm),
            Verb::Cancel => Ok(optional(rest).map_or(Self::Cancel, Self::CancelOne)),
            Verb::Quest => alone(Self::Quest),
            Verb::Finish => alone(Self::Finish),
            Verb::History => alone(Self::History),
            Verb::Help => Ok(Self::Help(optional(rest))),
            Verb::Quit => alone(Self::Quit),
        }
    }
}

pub(super) fn entry(word: &str) -> Result<&'static Entry, Refusal> {
    let known = ENTRIES.iter().map(Entry::word).chain(direction_words());
    Entry::find(&fold(word)).ok_or_else(|| Refusal::UnknownCommand(Miss::among(word, known)))
}

fn direction(typed: &str) -> Result<Compass, Refusal> {
    Compass::typed(&fold(typed)).ok_or_else(|| Refusal::UnknownDirection(Miss::among(typed, direction_words())))
}

fn direction_words() -> [&'static str; 4] {
    Compass::ALL.map(Compass::name)
}
