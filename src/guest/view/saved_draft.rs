//! The drafts that this tab keeps across a reload.

use booking::{Attempt, BookingId, Situation};
use restaurant::Restaurant;
use web::platform::storage::Slot;

use super::{later_edits, unanswered};
use crate::state::Draft;

/// Where the draft of a new booking is kept, or that of a change to one.
pub fn slot(changing: Option<&BookingId>) -> Slot<Draft> {
    Slot::for_this_tab(&changing.map_or_else(|| "draft".into(), |id| format!("draft/{id}")))
}

/// The booking whose change this tab last had open, with its allergens, unless it has opened a new one since.
#[derive(serde::Serialize, serde::Deserialize)]
struct Changing(Option<(BookingId, Vec<restaurant::Allergen>)>);

impl base::versioned::Versioned for Changing {
    const VERSION: u32 = 1;
}

fn changing_slot() -> Slot<Changing> {
    Slot::for_this_tab("changing")
}

/// Notes which form is being filled in, for the menu.
pub fn note_open(changing: Option<&booking::Booking>) {
    let _ = changing_slot().save(&Changing(changing.map(|booking| (booking.id.clone(), booking.avoids.clone()))));
}

/// The change that this tab has left unfinished, if that is the last form that it had open.
pub fn unfinished_change() -> Option<(Slot<Draft>, Draft)> {
    let (id, avoids) = changing_slot().load().ok()??.0?;
    let slot = slot(Some(&id));
    let mut draft = slot.load().ok()??;
    draft.avoids.get_or_insert(avoids);
    Some((slot, draft))
}

/// The draft that this tab left, or else a new one, and anything to say about that.
pub fn open(situation: &Situation<'_>) -> (Draft, Option<String>) {
    match slot(situation.changing.map(|booking| &booking.id)).load() {
        Ok(Some(mut draft)) => {
            let moved = if draft.unanswered.is_none() { draft.catch_up(situation) } else { None };
            (draft, moved)
        }
        Ok(None) => (first_draft(situation), None),
        Err(error) => (first_draft(situation), Some(format!("Your choices will not survive a reload: {error}."))),
    }
}

/// Takes away this tab's draft, if an attempt was made from it.
pub fn take_if_sent(attempt: &Attempt) -> Option<Draft> {
    let is_sent = |draft: &Draft| draft.unanswered.as_ref().is_some_and(|own| own.key == attempt.key);
    let draft = slot(None).load().ok().flatten().filter(is_sent)?;
    let _ = slot(None).clear();
    Some(draft)
}

/// The draft of an unanswered attempt, with whatever was typed after it.
pub fn resuming(attempt: Attempt, restaurant: &Restaurant) -> Draft {
    later_edits::of(&attempt.key).unwrap_or_else(|| Draft::resuming(attempt, restaurant))
}

/// A booking that another tab left unanswered is taken up before a new one is begun.
fn first_draft(situation: &Situation<'_>) -> Draft {
    match (situation.changing, unanswered::all().pop()) {
        (Some(booking), _) => later_edits::of(&booking.id).unwrap_or_else(|| Draft::of(booking)),
        (None, Some(attempt)) => resuming(attempt, situation.restaurant),
        (None, None) => Draft::blank(situation),
    }
}
