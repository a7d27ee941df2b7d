//! What the game sounds like.

use kit::platform::audio::Note;
use kit::platform::audio::tunes::{CHEER, FANFARE, KNOCK, STEP};

use crate::rules::{Blow, Event, Luck, Side};
use kit::platform::audio::Wave;

const UH_OH: &[Note] = &[Note::chime(392.0, 0), Note::chime(311.0, 1)];
const WHOOSH: &[Note] = &[Note::new(Wave::Sine, 300.0, 0.25).sliding_to(1100.0)];
const LULLABY: &[Note] = &[Note::chime(523.0, 0), Note::chime(440.0, 2), Note::chime(349.0, 4)];
const BOP: &[Note] = &[Note::new(Wave::Square, 420.0, 0.1).sliding_to(180.0).softened(0.4)];
const CLANG: &[Note] = &[Note::new(Wave::Triangle, 1400.0, 0.2).softened(0.6)];

pub fn of(event: &Event) -> &'static [Note] {
    match event {
        Event::Moved(_) => STEP,
        Event::Met(_) => UH_OH,
        Event::Escaped => WHOOSH,
        Event::SetOut | Event::Kept(_) => CHEER,
        Event::Won => FANFARE,
        _ => &[],
    }
}

pub fn of_blow(blow: &Blow) -> &'static [Note] {
    match (blow.luck, blow.by) {
        (Luck::Blocked, _) => CLANG,
        (_, Side::Hero) => BOP,
        (_, Side::Villain) => KNOCK,
    }
}

pub fn of_outcome(events: &[Event]) -> &'static [Note] {
    let special = events.iter().find_map(|event| match event {
        Event::Fell => Some(LULLABY),
        Event::Rose(_) => Some(FANFARE),
        _ => None,
    });
    special.unwrap_or(CHEER)
}
