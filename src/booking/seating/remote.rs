//! The engine's questions and answers as text, for a page that has the engine in a module of its own.

use super::{Engine, Party, Place};
use crate::json;

/// Answers a question: whether only yes or no is wanted, the places, and the parties.
pub fn answer(question: &str) -> Option<String> {
    let (is_yes_or_no, places, parties): (bool, Vec<Place>, Vec<Party>) = json::decode(question)?;
    let Engine { seat, fits } = Engine::LINKED;
    Some(if is_yes_or_no { json::write(&fits(&places, &parties)) } else { json::write(&seat(&places, &parties).ok()) })
}
