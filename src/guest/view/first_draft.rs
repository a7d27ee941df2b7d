//! The draft that a form opens with.

use base::t;
use booking::{Attempt, Situation};
use restaurant::Restaurant;

use super::saved_draft::slot;
use super::{later_edits, unanswered};
use crate::state::Draft;

/// The draft that this tab left, or else a new one, and anything to say about that.
pub fn open(situation: &Situation<'_>) -> (Draft, Option<String>) {
    match slot(situation.changing.map(|booking| &booking.id)).load() {
        Ok(Some(mut draft)) => {
            let moved = if draft.unanswered.is_none() { draft.catch_up(situation) } else { None };
            (draft, moved)
        }
        Ok(None) => (new_or_resumed(situation), None),
        Err(error) => (
            new_or_resumed(situation),
            Some(t!("Your choices will not survive a reload: {reason}.", reason = error.to_string())),
        ),
    }
}

/// The draft of an unanswered attempt, with whatever was typed after it.
pub fn resuming(attempt: Attempt, restaurant: &Restaurant) -> Draft {
    later_edits::of(&attempt.key).unwrap_or_else(|| Draft::resuming(attempt, restaurant))
}

/// A booking that another tab left unanswered is taken up before a new one is begun.
fn new_or_resumed(situation: &Situation<'_>) -> Draft {
    match (situation.changing, unanswered::all().pop()) {
        (Some(booking), _) => later_edits::of(&booking.id).unwrap_or_else(|| Draft::of(booking)),
        (None, Some(attempt)) => resuming(attempt, situation.restaurant),
        (None, None) => Draft::blank(situation),
    }
}
