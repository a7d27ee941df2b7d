//! The short messages during play: which one is shown, and for how long.

use std::fmt;

use super::{Event, Length, SECOND};

const SHOWN_STEPS: u32 = 2 * SECOND;
/// No message is replaced sooner than this, so that they can be read and never flicker.
const LEAST_STEPS: u32 = SECOND / 2;
/// Every so many bursts without a crash earn a cheer.
const STREAK: u32 = 5;
const LAST_SECONDS: u32 = 10;

/// Something to tell the player. A later kind matters more than an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Message {
    /// The game has begun.
    Go,
    /// The first burst since the start or a crash.
    GotOne,
    /// So many bursts without a crash.
    InARow(u32),
    /// A crash.
    Ouch,
    /// The first enemy has begun to cross.
    HereTheyCome,
    /// Half of the time has gone.
    HalfWay,
    /// The last seconds have begun.
    NearlyOver,
    /// The time is up.
    TimeUp,
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Go => write!(out, "Pop the bubbles!"),
            Self::GotOne => write!(out, "Got one!"),
            Self::InARow(bursts) => write!(out, "{bursts} in a row!"),
            Self::Ouch => write!(out, "Ouch! Keep going!"),
            Self::HereTheyCome => write!(out, "Here they come!"),
            Self::HalfWay => write!(out, "Half way!"),
            Self::NearlyOver => write!(out, "{LAST_SECONDS} seconds left!"),
            Self::TimeUp => write!(out, "Time’s up!"),
        }
    }
}

/// Follows a game's events, and has at most one thing to say at a time.
#[derive(Clone, Debug)]
pub struct Commentary {
    length: Length,
    shown: Option<Message>,
    shown_for: u32,
    next: Option<Message>,
    streak: u32,
    has_warned: bool,
}

impl Commentary {
    /// For a game that is about to start.
    pub fn new(length: Length) -> Self {
        Self { length, shown: Some(Message::Go), shown_for: 0, next: None, streak: 0, has_warned: false }
    }

    /// What to show now.
    pub fn message(&self) -> Option<Message> {
        self.shown
    }

    /// Takes in the events of one step.
    pub fn step(&mut self, events: &[Event]) {
        for &event in events {
            self.next = self.remark_on(event).max(self.next);
        }
        self.shown_for += 1;
        if self.shown_for >= if self.next.is_some() { LEAST_STEPS } else { SHOWN_STEPS } {
            (self.shown, self.shown_for) = (self.next.take(), 0);
        }
        if self.shown.is_none() {
            self.shown_for = LEAST_STEPS;
        }
    }

    fn remark_on(&mut self, event: Event) -> Option<Message> {
        match event {
            Event::Burst => {
                self.streak += 1;
                match self.streak {
                    1 => Some(Message::GotOne),
                    streak => streak.is_multiple_of(STREAK).then_some(Message::InARow(streak)),
                }
            }
            Event::Crashed => {
                self.streak = 0;
                Some(Message::Ouch)
            }
            Event::SetOff => (!std::mem::replace(&mut self.has_warned, true)).then_some(Message::HereTheyCome),
            Event::SecondsLeft(0) => Some(Message::TimeUp),
            Event::SecondsLeft(LAST_SECONDS) => Some(Message::NearlyOver),
            Event::SecondsLeft(left) => (left * 2 == self.length.seconds()).then_some(Message::HalfWay),
            Event::Fired => None,
        }
    }
}
