//! The drafts that this tab keeps across a reload.

use booking::{Attempt, BookingId};
use web::platform::storage::Slot;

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

/// Takes away this tab's draft, if an attempt was made from it.
pub fn take_if_sent(attempt: &Attempt) -> Option<Draft> {
    let is_sent = |draft: &Draft| draft.unanswered.as_ref().is_some_and(|own| own.key == attempt.key);
    let draft = slot(None).load().ok().flatten().filter(is_sent)?;
    let _ = slot(None).clear();
    Some(draft)
}
